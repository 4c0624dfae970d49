from pathlib import Path

import boggle

PACKAGE = Path(boggle.__file__).parent  # in the checkout, or where a wheel put it
ROOT = Path(__file__).parent.parent
STORED = ROOT / "tests" / "stored"
