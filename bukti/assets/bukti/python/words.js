// What the reader is told, in the page's language.
const english = {
  run: "Run",
  edit: "Edit",
  stop: "Stop",
  check: "Check",
  restore: "Restore",
  solved: "✓ Solved",
  editor: "Python code. Ctrl+Enter runs it; Escape, then Tab, leaves the editor.",
  indent: "Indent",
  dedent: "Unindent",
  output: "Your output",
  error: "Error",
  figure: "The figure that this code drew.",
  askPython: "To run code here, your browser needs Python: up to {} MB, fetched once and kept.",
  askMore: "This code needs more libraries: up to {} MB, fetched once and kept.",
  getPython: "Download Python",
  getMore: "Download",
  cancel: "Cancel",
  retry: "Try again",
  fetching: "Downloading: {} of {} MB",
  starting: "Starting Python…",
  running: "Running…",
  stopped: "Stopped.",
  done: "Done.",
  doneSilently: "Done. This code prints nothing.",
  offline: "The download failed. Check your connection; finished files are kept.",
  tampered: "A downloaded file is not the one expected, so it was not used.",
  insecure: "Python runs only on a site opened through https.",
  crashed: "Python stopped unexpectedly. The browser may be too old, or out of memory.",
  outdated: "This page has been updated. Reload it.",
  same: "✓ The same result as the page's.",
  text: "The result differs from the page's.",
  figures: "The figure is not quite the page's; any text is the same.",
  edited: "This result uses code that you changed above.",
  version: "{} {} here, {} for the page",
  versions: "Library versions: {}.",
  processor: "A browser can round differently.",
  right: "✓ Correct!",
  wrong: "Not yet: {}",
  unchecked: "Not yet: the check met an error. Compare your names and results with the task's.",
  failed: "Error.",
  failedAt: "Error on line {}.",
  failedAbove: "The error is in an earlier block.",
  goThere: "Go there",
  Flood: "Too much output, so the code was stopped. Look for an endless loop.",
  EOFError: "input() does not work here. Write the value in the code.",
  ModuleNotFoundError: "Only NumPy, SciPy, pandas, scikit-learn and Matplotlib are available here.",
  IndentationError: "Check the spaces at the start of the line.",
};

/** @type {typeof english} */
const indonesian = {
  run: "Jalankan",
  edit: "Ubah",
  stop: "Hentikan",
  check: "Periksa",
  restore: "Kembalikan",
  solved: "✓ Selesai",
  editor: "Kode Python. Ctrl+Enter menjalankannya; Escape lalu Tab untuk keluar dari penyunting.",
  indent: "Tambah indentasi",
  dedent: "Kurangi indentasi",
  output: "Keluaran Anda",
  error: "Galat",
  figure: "Gambar yang dihasilkan kode ini.",
  askPython:
    "Untuk menjalankan kode di sini, peramban perlu mengunduh Python, paling banyak {} MB. " +
    "Cukup sekali; sesudahnya tersimpan di perangkat Anda.",
  askMore: "Kode ini memerlukan pustaka tambahan, paling banyak {} MB. Cukup diunduh sekali.",
  getPython: "Unduh Python",
  getMore: "Unduh pustaka",
  cancel: "Batal",
  retry: "Coba lagi",
  fetching: "Mengunduh: {} dari {} MB",
  starting: "Menyiapkan Python…",
  running: "Sedang berjalan…",
  stopped: "Dihentikan.",
  done: "Selesai.",
  doneSilently: "Selesai. Kode ini tidak mencetak apa pun.",
  offline: "Unduhan gagal. Periksa sambungan Anda; berkas yang sudah lengkap tetap tersimpan.",
  tampered: "Ada berkas unduhan yang rusak atau tidak sesuai, sehingga tidak dipakai.",
  insecure: "Python hanya bisa berjalan di situs yang dibuka lewat https.",
  crashed: "Python berhenti mendadak. Mungkin peramban Anda terlalu lama, atau memorinya habis.",
  outdated: "Halaman ini sudah diperbarui. Muat ulang dahulu.",
  same: "✓ Hasilnya sama dengan di halaman.",
  text: "Hasilnya berbeda dari yang di halaman.",
  figures: "Gambarnya tidak persis sama dengan di halaman; teksnya, jika ada, sama.",
  edited: "Hasil ini memakai kode yang Anda ubah di atas.",
  version: "{} {} di peramban, {} di halaman",
  versions: "Versi pustakanya: {}.",
  processor: "Pembulatan di peramban bisa sedikit lain.",
  right: "✓ Benar!",
  wrong: "Belum tepat: {}",
  unchecked: "Belum tepat: pemeriksaan terhenti oleh galat. Cocokkan nama dan hasilnya dengan soal.",
  failed: "Terjadi galat.",
  failedAt: "Galat di baris {}.",
  failedAbove: "Galatnya ada pada blok sebelumnya.",
  goThere: "Lihat bloknya",
  Flood: "Keluarannya terlalu banyak, jadi kode dihentikan. Adakah perulangan tanpa akhir?",
  EOFError: "input() tidak bisa dipakai di sini. Tuliskan nilainya di dalam kode.",
  ModuleNotFoundError: "Di sini hanya tersedia NumPy, SciPy, pandas, scikit-learn, dan Matplotlib.",
  IndentationError: "Periksa spasi di awal barisnya.",
};

/** @typedef {keyof typeof english} Word */

const words = document.documentElement.lang.startsWith("id") ? indonesian : english;

/**
 * @param {Word} word
 * @param {...(string | number)} values
 */
export const say = (word, ...values) => words[word].replaceAll("{}", () => `${values.shift()}`);

/**
 * @param {string} name
 * @returns {name is Word}
 */
export const isWord = (name) => Object.hasOwn(words, name);
