"""What spreadsheets do to a cell: taking it for a formula, leaving an error in it, or giving it decimals."""

import re

_LIVE = re.compile(r"'*(?![+-]?[0-9]+\Z)\s*[=+\-@]|'*[\t\r]")
_WHOLE = re.compile(r"(-?[0-9]+)[.,]00?")  # "1,000" is not 1
UNCALCULATED = "#UNCALCULATED!"
_ERROR = re.compile(
    r"#[¡¿]?(REF|NAME|VALUE|DIV/0|NUM|NULL|ERROR|SPILL|CALC|BEZUG|WERT|ZAHL|NOM|NOMBRE|NOME|VALEUR|VALOR|VALORE|RIF"
    r"|ССЫЛКА|ЗНАЧ|ИМЯ|ДЕЛ/0)[!?]|#N/[AD]|#NV|Err:[0-9]{3}"
)


def formula_fault(cell: str, address: str = "") -> tuple[str, str] | None:
    """What is wrong, and a suggestion."""
    if cell[:1] not in ("#", "E"):
        return None
    formula = f"The formula in {address}" if address else "Its formula"
    if cell == UNCALCULATED:
        return f"{formula} has no stored value.", "Open the workbook and save it again."
    return (f"{formula} gave {cell}.", "Mend the formula, or type the value.") if _ERROR.fullmatch(cell) else None


def as_whole(cell: str) -> str:
    """4 for 4.0."""
    return whole[1] if (whole := _WHOLE.fullmatch(cell)) else cell


def inert(cell: str) -> str:
    return f"'{cell}" if _LIVE.match(cell) else cell


def as_typed(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _LIVE.match(cell) else cell
