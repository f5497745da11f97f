"""JUnit XML, which CI servers show as test results."""

from xml.etree.ElementTree import Element, indent, tostring


def junit_text(root: Element) -> str:
    """The document of a `testsuites` element, with the totals of its suites."""
    root.attrib |= {key: str(sum(int(suite.attrib[key]) for suite in root)) for key in ("tests", "failures")}
    indent(root)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, encoding="unicode") + "\n"
