const english = {
  loading: "Loading…",
  retry: "The figure did not load. Try again",
  scrolls: "Scrolls sideways",
  choose: "Choose an answer first.",
  fill: "Fill in every blank first.",
  right: "Correct.",
  wrong: "Wrong. Try again.",
  partial: "Not complete: another option is right too.",
};

/** @type {typeof english} */
const indonesian = {
  loading: "Memuat…",
  retry: "Gambar gagal dimuat. Coba lagi",
  scrolls: "Dapat digulir ke samping",
  choose: "Pilih jawaban terlebih dahulu.",
  fill: "Lengkapi semua isian terlebih dahulu.",
  right: "Jawaban benar.",
  wrong: "Jawaban salah. Silakan coba lagi.",
  partial: "Belum lengkap: masih ada pilihan lain yang benar.",
};

export const words = document.documentElement.lang === "id" ? indonesian : english;
