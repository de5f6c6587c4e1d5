"""Keeps mkdocs-quiz's markup, for assets/bukti/quizzes.js to drive, and drops its 50 KB of script.

That script leaves a verdict under a changed answer, and keeps all of a page's answers in one key.
"""

import re

from bukti.render.words import words_for

# What the plugin appends to every page, quiz or not.
_APPENDIX = re.compile(
    r'(?:<div id="quiz-progress-sidebar".*?</nav>)?'
    r'<style type="text/css">[^<]*\.quiz-header-link[^<]*</style>'
    r'(?:<script type="text/javascript"(?: defer)?>.*?</script>)+',
    re.DOTALL,
)
_CONTROLS = re.compile(r'<div class="quiz-feedback hidden"></div>\s*(?:<button.*?</button>)?')


def with_own_quizzes(html: str, language: str) -> str:
    # The verdict comes after the button, which so stays under the finger.
    controls = (
        f'<button type="submit" class="quiz-button">{words_for(language)["submit"]}</button>'
        '<div class="quiz-feedback" role="status"></div>'
    )
    return _CONTROLS.sub(controls, _APPENDIX.sub("", html))
