"""What a text says in its own locale's way: numbers, units and dates. The facts are mostly CLDR's."""
