from pathlib import Path

ROOT = Path(__file__).parent.parent
STORED = ROOT / "tests" / "stored"
