"""Typesets a formula as MathML, with the values that it quotes."""

from math_core import LatexError, LatexToMathML

from bukti.model import SLOT, Mistake, Results
from bukti.render.values import as_latex

_MATH = LatexToMathML(fancy_error=False)
# WebKit draws nothing for this character, so the style sheet draws a rule in its place.
_OVERLINE = 'stretchy="true">\u0332</mo></mover>'


def typeset(written: str, results: Results, is_block: bool) -> str:
    latex = SLOT.sub(lambda value: as_latex(results.get(int(value[1]))), written)
    try:
        math = _MATH.convert_with_local_state(latex, displaystyle=is_block)
    except LatexError as error:
        raise Mistake(f"cannot typeset this formula: {error}\n> {latex}") from None
    math = math.replace(f"<mo {_OVERLINE}", f'<mo class="bukti-overline" {_OVERLINE}')
    # Browsers take mtext for blank space, and drop the spacing of an operator between two.
    return math.replace("<mtext", '<mi mathvariant="normal"').replace("</mtext", "</mi")
