from tests.interface import pin

pin()
