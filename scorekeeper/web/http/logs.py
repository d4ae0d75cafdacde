"""Keeping keys out of the logs, where a request's path would put them."""

import logging

from scorekeeper.storage.keys import KEY_PATTERN


def hide_keys(app_logger: logging.Logger) -> None:
    for logger in (app_logger, logging.getLogger("werkzeug"), logging.getLogger("waitress")):
        logger.addFilter(_without_keys)


def _without_keys(record: logging.LogRecord) -> bool:
    record.msg, record.args = KEY_PATTERN.sub("[key]", record.getMessage()), None
    if record.exc_info:
        trace = logging.Formatter().formatException(record.exc_info)
        record.exc_text = KEY_PATTERN.sub("[key]", trace)
    return True
