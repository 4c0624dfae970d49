"""The text of a sheet's elements."""

import html
import re


def texts(tag, markup):
    inner = re.findall(rf"(?s)<{tag}\b[^>]*>(.*?)</{tag}>", markup)
    return [html.unescape(re.sub("<[^>]*>", "", text)) for text in inner]


def words_in(key):
    return sorted(word for group in texts("dd", key) for word in group.split(", "))
