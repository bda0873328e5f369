from tests.web.conftest import browser, phone, served

__all__ = ["browser", "phone", "served"]
