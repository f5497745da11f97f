"""The local pages: one Flask app, on 127.0.0.1, with no outside assets."""
