"""The few words that the package shows to readers."""

_ENGLISH = {
    "line": "line",
    "lines": "lines",
    "output": "Output",
    "tabs": "Source|Result",
    "script": "Download script (.py)",
    "notebook": "Download notebook (.ipynb)",
    "zip": "Download code and data (.zip)",
    "answer": "Answer",
    "submit": "Submit",
    "unslid": "In place of the slider, here is the result for each of its values.",
    "solution": "Solution",
    "style": "The style of the book's figures",
    "hidden": "Supporting code. Run this cell too.",
    "fetch": "Fetches the data, unless it is here already.",
    "try": "Write your answer here.",
    "check": "Run this cell to check your answer.",
    "right": "Correct!",
    "wrong": "Not yet:",
    "also": "Also searched as",
    "terms": "Term | In this book",
}
_INDONESIAN = {
    "line": "baris",
    "lines": "baris",
    "output": "Keluaran",
    "tabs": "Kode|Keluaran",
    "script": "Unduh skrip (.py)",
    "notebook": "Unduh notebook (.ipynb)",
    "zip": "Unduh kode dan data (.zip)",
    "answer": "Jawaban",
    "submit": "Kirim",
    "unslid": "Sebagai ganti penggeser, inilah hasil untuk setiap nilainya.",
    "solution": "Pembahasan",
    "style": "Gaya gambar buku ini",
    "hidden": "Kode pendukung. Jalankan juga sel ini.",
    "fetch": "Mengunduh data, jika belum ada di folder ini.",
    "try": "Tulis jawaban Anda di sini.",
    "check": "Jalankan sel ini untuk memeriksa jawaban Anda.",
    "right": "Benar!",
    "wrong": "Belum tepat:",
    "also": "Dicari juga sebagai",
    "terms": "Istilah Inggris | Dalam buku ini",
}


def words_for(language: str) -> dict[str, str]:
    return _INDONESIAN if language == "id" else _ENGLISH
