"""How a sheet looks. It is black on white, for photocopiers.

Within its margins, A4 is the narrower page (180 mm) and Letter the shorter (249 mm). A puzzle fits
both, and its lines for writing take up whatever room is left.
"""

STYLE = """
@page { margin: 15mm }
body { font: 11pt/1.35 Helvetica, Arial, sans-serif; color: #111; background: #fff;
  max-width: 180mm; margin: 2em auto; padding: 0 1em }
h1 { font-size: 18pt; margin: 0 0 .2em; overflow-wrap: anywhere }
h2 { font-size: 13pt; margin: 0 } p { margin: .25em 0 }
svg { overflow: visible }
.tray { fill: none; stroke: #111 } .die { fill: none; stroke: #111; stroke-width: 1.5 }
.die[fill="#ffe29a"] { fill: #e2e2e2 } /* on a path */
.die[fill="#9fe2b0"] { fill: #bdbdbd; stroke-width: 5 } /* at its start */
polygon, .bonus { fill: #111 }

.puzzle { display: flex; flex-direction: column; min-height: 246mm; margin-bottom: 3em;
  break-after: page }
.blanks { display: flex; gap: .5em; align-items: baseline; margin: 1.5mm 0 5mm }
.blanks span { flex: 1; border-bottom: 1px solid #111 } .blanks span:first-of-type { flex: 2.5 }
.blanks.score { margin: 5mm 0 0 auto; width: 55mm }
.play { display: flex; gap: 8mm; align-items: center; justify-content: center; margin: 4mm 0 }
.play svg { width: auto; height: 88mm; min-width: 0 } .play.large svg { height: 125mm }
table { border-collapse: collapse; flex: none; font-size: 10pt }
th, td { border: 1px solid #111; padding: .2em .6em; text-align: center }
.bank { border: 1.5px solid #111; border-radius: 3mm; padding: 2mm 4mm; break-inside: avoid }
.bank h2 { font-size: 11pt }
.bank ul { display: flex; flex-wrap: wrap; gap: 1mm 7mm; margin: 1mm 0 0; padding: 0;
  list-style: none; font-size: 13pt }
.bank li::before { content: ""; display: inline-block; width: .65em; height: .65em;
  border: 1px solid #111; margin-inline-end: .35em }
.lines { flex: 1 1 0; min-height: 19mm; overflow: hidden; contain: size; display: grid;
  grid-template-columns: repeat(4, 1fr); grid-auto-rows: 9mm; column-gap: 6mm }
.lines div { border-bottom: 1px solid #999 }

.key { break-inside: avoid; margin-bottom: 6mm }
.key header { display: flex; gap: 1em; align-items: baseline; justify-content: space-between;
  border-bottom: 1px solid #111; margin: 2mm 0 }
.grid svg { display: block; width: auto; height: 40mm; max-width: 100%; margin-bottom: 2mm }
.grid.large svg { height: 90mm }
.paths { display: flex; flex-wrap: wrap; gap: 2mm 4mm; margin-bottom: 2mm }
.paths figure { margin: 0; text-align: center; font-size: 9pt; font-weight: bold }
.paths svg { display: block; width: auto; height: 32mm; margin: 0 auto }
dl { margin: 0; display: grid; grid-template-columns: auto 1fr; gap: .25em .8em }
dt { font-weight: bold; white-space: nowrap } dd { margin: 0 }
dd b { text-decoration: underline }
@media print { body { margin: 0 auto; padding: 0 } .puzzle { margin: 0 } }
"""
