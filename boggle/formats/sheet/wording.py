"""What a sheet says, in each language that it can be printed in. A bar parts one from many."""

from __future__ import annotations

from attrs import frozen


@frozen(kw_only=True)
class Wording:
    code: str
    thousands: str
    zero_is_one: bool = False  # whether none takes the singular
    on_tiles: tuple[tuple[str, str], ...]  # (a list's language, how tiles spell its words)
    name: str
    date: str
    score: str
    sheet: str
    heading: str
    puzzle: str
    answers: str
    seed: str
    picture: str
    letters: str
    words: str
    points: str
    at_least: str
    between: str
    moves: str
    totals: str
    hidden: str
    any_length: str
    bank: str
    length_column: str
    points_column: str
    per_letter: str
    extra_letter: str
    values: str
    bonuses: str
    blank: str
    either: str
    start: str
    end: str

    def counted(self, forms: str, number: int) -> str:
        """`counted(self.words, 2)` is "2 words"."""
        one, many = forms.split("|")
        is_one = number == 1 or (number == 0 and self.zero_is_one)
        return (one if is_one else many).format(self.number(number))

    def number(self, number: int) -> str:
        return f"{number:,}".replace(",", self.thousands)


_NARROW = "\N{NARROW NO-BREAK SPACE}"

_ENGLISH = Wording(
    code="en",
    thousands=",",
    on_tiles=(
        ("es", "Accents do not matter, but Ñ is a letter of its own."),
        ("fr", "Accents do not matter."),
        ("de", "Spell ä, ö, ü and ß as AE, OE, UE and SS."),
    ),
    name="Name",
    date="Date",
    score="My points",
    sheet="Boggle puzzles",
    heading="Boggle puzzle {}",
    puzzle="Puzzle {}",
    answers="Answers",
    seed="Seed {}",
    picture="A {}x{} Boggle board",
    letters="{} letter|{} letters",
    words="{} word|{} words",
    points="{} point|{} points",
    at_least="Spell words of {} or more.",
    between="Spell words of {} to {}.",
    moves="Move to any touching die, diagonals included, and use no die twice in a word.",
    totals="This board has {}, worth {}.",
    hidden="One special word is hidden in it.|{} special words are hidden in it.",
    any_length="A special word counts whatever its length.",
    bank="Word bank",
    length_column="Letters",
    points_column="Points",
    per_letter="{} a letter",
    extra_letter="each extra letter",
    values="Add the value of each letter:",
    bonuses="DL and TL double and triple a letter's value; DW and TW, those of the whole word.",
    blank="* is any one letter.",
    either="A die with / shows a choice of letters.",
    start="A die that ends in - can only start a word.",
    end="A die that starts with - can only end a word.",
)

_SPANISH = Wording(
    code="es",
    thousands=_NARROW,
    on_tiles=(
        ("es", "Las tildes no cuentan, pero la Ñ es una letra aparte."),
        ("fr", "Los acentos no cuentan."),
        ("de", "Escribe ä, ö, ü y ß como AE, OE, UE y SS."),
    ),
    name="Nombre",
    date="Fecha",
    score="Mis puntos",
    sheet="Tableros de Boggle",
    heading="Boggle: tablero {}",
    puzzle="Tablero {}",
    answers="Soluciones",
    seed="Semilla {}",
    picture="Un tablero de Boggle de {}x{}",
    letters="{} letra|{} letras",
    words="{} palabra|{} palabras",
    points="{} punto|{} puntos",
    at_least="Forma palabras de {} o más.",
    between="Forma palabras de {} a {}.",
    moves="Pasa a cualquier dado vecino, también en diagonal, sin repetir ningún dado en una "
    "misma palabra.",
    totals="Este tablero tiene {}, con un total de {}.",
    hidden="Esconde una palabra especial.|Esconde {} palabras especiales.",
    any_length="Las palabras especiales cuentan sea cual sea su longitud.",
    bank="Banco de palabras",
    length_column="Letras",
    points_column="Puntos",
    per_letter="{} por letra",
    extra_letter="cada letra más",
    values="Suma el valor de cada letra:",
    bonuses="DL y TL duplican y triplican el valor de una letra; DW y TW, los de toda la palabra.",
    blank="* vale por cualquier letra.",
    either="En un dado con / puedes elegir la letra.",
    start="Un dado que termina en - solo puede empezar una palabra.",
    end="Un dado que empieza por - solo puede terminar una palabra.",
)

_FRENCH = Wording(
    code="fr",
    thousands=_NARROW,
    zero_is_one=True,
    on_tiles=(
        ("es", "Les accents ne comptent pas, mais Ñ est une lettre à part."),
        ("fr", "Les accents ne comptent pas."),
        ("de", "Écris ä, ö, ü et ß sous la forme AE, OE, UE et SS."),
    ),
    name="Nom",
    date="Date",
    score="Mes points",
    sheet="Grilles de Boggle",
    heading=f"Boggle{_NARROW}: grille {{}}",
    puzzle="Grille {}",
    answers="Solutions",
    seed="Tirage {}",
    picture="Une grille de Boggle de {}x{}",
    letters="{} lettre|{} lettres",
    words="{} mot|{} mots",
    points="{} point|{} points",
    at_least="Forme des mots de {} ou plus.",
    between="Forme des mots de {} à {}.",
    moves="Passe d’un dé à un dé voisin, même en diagonale, sans utiliser deux fois le même dé "
    "dans un mot.",
    totals="Cette grille contient {}, pour un total de {}.",
    hidden="Un mot spécial y est caché.|{} mots spéciaux y sont cachés.",
    any_length="Un mot spécial compte quelle que soit sa longueur.",
    bank="Banque de mots",
    length_column="Lettres",
    points_column="Points",
    per_letter="{} par lettre",
    extra_letter="par lettre en plus",
    values=f"Ajoute la valeur de chaque lettre{_NARROW}:",
    bonuses="DL et TL doublent et triplent la valeur d’une lettre, DW et TW celles de tout le mot.",
    blank="* remplace n’importe quelle lettre.",
    either="Un dé marqué / laisse le choix de la lettre.",
    start="Un dé qui finit par - ne peut que commencer un mot.",
    end="Un dé qui commence par - ne peut que terminer un mot.",
)

_GERMAN = Wording(
    code="de",
    thousands=".",
    on_tiles=(
        ("es", "Akzente zählen nicht, aber Ñ ist ein eigener Buchstabe."),
        ("fr", "Akzente zählen nicht."),
        ("de", "Schreibe ä, ö, ü und ß als AE, OE, UE und SS."),
    ),
    name="Name",
    date="Datum",
    score="Meine Punkte",
    sheet="Boggle-Rätsel",
    heading="Boggle-Rätsel {}",
    puzzle="Rätsel {}",
    answers="Lösungen",
    seed="Startwert {}",
    picture="Ein Boggle-Gitter mit {}x{} Feldern",
    letters="{} Buchstabe|{} Buchstaben",
    words="{} Wort|{} Wörter",
    points="{} Punkt|{} Punkte",
    at_least="Bilde Wörter, die mindestens {} lang sind.",
    between="Bilde Wörter, die {} bis {} lang sind.",
    moves="Gehe immer zu einem Nachbarwürfel, auch diagonal, und benutze in einem Wort keinen "
    "Würfel zweimal.",
    totals="Dieses Gitter enthält {} und bringt insgesamt {}.",
    hidden="Ein Suchwort ist darin versteckt.|{} Suchwörter sind darin versteckt.",
    any_length="Ein Suchwort zählt unabhängig von seiner Länge.",
    bank="Wortspeicher",
    length_column="Buchstaben",
    points_column="Punkte",
    per_letter="{} pro Buchstabe",
    extra_letter="jeder weitere",
    values="Zähle den Wert jedes Buchstabens dazu:",
    bonuses="DL und TL verdoppeln und verdreifachen den Wert eines Buchstabens, DW und TW die "
    "Werte des ganzen Wortes.",
    blank="* steht für einen beliebigen Buchstaben.",
    either="Bei einem Würfel mit / darfst du den Buchstaben wählen.",
    start="Ein Würfel mit - am Ende steht nur am Wortanfang.",
    end="Ein Würfel mit - am Anfang steht nur am Wortende.",
)

WORDINGS = {wording.code: wording for wording in (_ENGLISH, _SPANISH, _FRENCH, _GERMAN)}
