// Each module adds one behaviour to a page that already reads well without it.
import "./bukti/accents.js";
import "./bukti/figures.js";
import "./bukti/lines.js";
import "./bukti/quizzes.js";
import "./bukti/scrollers.js";
import "./bukti/sliders.js";
