"""Gambar untuk Bab Voting dan Stacking."""

# --8<-- [start:awal]
import matplotlib.pyplot as plt
import numpy as np

# --8<-- [end:awal]
from voting_stacking import (
    P_uji,
    anggota,
    per_kedalaman,
    skor_buatan,
    skor_kanker,
    skor_kredit,
    y_uji,
)

# --8<-- [start:peluang]
surel = np.array([0.45, 0.40, 0.95])
ambang = 0.5
tertimbang = np.average(surel, weights=[4, 4, 1])
# --8<-- [end:peluang]


# --8<-- [start:surel]
def gambar_surel() -> None:
    _, ax = plt.subplots(figsize=(4.8, 2.7))
    for baris, p in enumerate([*surel, surel.mean()]):
        warna, tanda = ("C1", "^") if p > ambang else ("C0", "o")
        ax.plot([ambang, p], [baris, baris], color=warna)
        ax.scatter(p, baris, color=warna, marker=tanda, s=70, zorder=3)
    ax.axvline(ambang, color="gray", linestyle="--")
    ax.axhline(2.5, color="gray", linewidth=0.6)
    for x, teks, warna in (
        (0.25, "bukan spam", "C0"),
        (0.75, "spam", "C1"),
    ):
        ax.text(x, -0.65, teks, ha="center", va="center", color=warna)
    ax.set_yticks(range(4), ["logistik", "k-NN", "pohon", "rata-rata"])
    ax.set(xlim=(0, 1), ylim=(3.5, -1.1), xlabel="Peluang spam")
    plt.show()


gambar_surel()
# --8<-- [end:surel]


# --8<-- [start:kalibrasi]
def titik_kalibrasi(p: np.ndarray) -> np.ndarray:
    kelompok = np.digitize(p, [0.21, 0.41, 0.59, 0.79])
    isi = [kelompok == k for k in range(5)]
    return np.array(
        [[p[s].mean(), y_uji[s].mean()] for s in isi if s.sum() >= 50]
    )


kalibrasi = [titik_kalibrasi(p) for p in P_uji.T]


def gambar_kalibrasi() -> None:
    fig, ax = plt.subplots(figsize=(4.8, 3.9))
    ax.plot([0, 1], [0, 1], color="gray", linestyle=":")
    rupa = ["C0o-", "C2s--", "C1^-."]
    for nama, titik, gaya in zip(anggota, kalibrasi, rupa):
        ax.plot(titik[:, 0], titik[:, 1], gaya, label=nama)
    ax.set(xlabel="Peluang menurut anggota", xlim=(0, 1))
    ax.set(ylabel="Proporsi kelas 1", ylim=(0, 1))
    fig.legend(loc="outside upper center", ncols=3)
    plt.show()


gambar_kalibrasi()
# --8<-- [end:kalibrasi]


# --8<-- [start:lipatan]
def gambar_lipatan() -> None:
    _, ax = plt.subplots(figsize=(4.8, 3.4))

    def tulis(x: float, y: float, teks: str, ha: str) -> None:
        ax.text(x, y, teks, ha=ha, va="center", fontsize=10)

    def kotak(kolom: int, baris: int, diprediksi: bool) -> None:
        warna = ("C1", 0.55) if diprediksi else ("C0", 0.18)
        ax.barh(baris, 0.94, left=kolom + 0.03, color=warna, lw=0)
        teks = "prediksi" if diprediksi else "latih"
        tulis(kolom + 0.5, baris, teks, "center")

    panah = {"arrowstyle": "->", "color": "gray"}
    for k in range(5):
        tulis(-0.08, k, f"Putaran {k + 1}", "right")
        for kolom in range(5):
            kotak(kolom, k, kolom == k)
        kotak(k, 6, True)
        ax.annotate(
            "", (k + 0.5, 5.55), (k + 0.5, 4.55), arrowprops=panah
        )
        tulis(k + 0.5, -0.8, str(k + 1), "center")
    tulis(-0.08, -0.8, "Lipatan", "right")
    tulis(-0.08, 6, "Data latih\nmodel meta", "right")
    ax.set(xlim=(-1.3, 5), ylim=(6.6, -1.2))
    ax.axis("off")
    plt.show()


gambar_lipatan()
# --8<-- [end:lipatan]

kedalaman = None


# --8<-- [start:bobot]
def gambar_bobot(dalam: int | None) -> None:
    bobot, skor = per_kedalaman[dalam]
    fig, ax = plt.subplots()
    for cara, geser, arsir in (
        ("out-of-fold", -1, ""),
        ("bocor", 1, "//"),
    ):
        print(f"akurasi uji {cara:11} {skor[cara]:.3f}")
        letak = np.arange(3) + 0.2 * geser
        ax.bar(letak, bobot[cara], 0.4, hatch=arsir, label=cara)
    ax.set_xticks(range(3), list(anggota))
    ax.set(ylabel="Bobot dalam model meta", ylim=(0, 7))
    fig.legend(loc="outside upper center", ncols=2)
    plt.show()


gambar_bobot(kedalaman)
# --8<-- [end:bobot]


# --8<-- [start:selisih]
def gambar_selisih() -> None:
    _, sumbu = plt.subplots(
        3, figsize=(4.8, 6.2), height_ratios=[3, 3, 2]
    )
    rupa = {
        "hard": "C0o",
        "soft": "C1^",
        "stacking": "C2s",
        "boosting": "C3D",
    }
    for ax, skor, judul, lebar in [
        (sumbu[0], skor_buatan, "Data buatan: selisih akurasi", 0.07),
        (sumbu[1], skor_kanker, "Data tumor: selisih akurasi", 0.07),
        (sumbu[2], skor_kredit, "Data kredit: selisih AUC", 0.025),
    ]:
        ax.axvline(0, color="gray", linestyle="--")
        cara = list(skor.columns[1:])
        for j, nama in enumerate(cara):
            selisih = skor[nama] - skor["tunggal"]
            tinggi = j + np.linspace(-0.25, 0.25, len(skor))
            ax.plot(selisih, tinggi, rupa[nama], markersize=4)
            ax.vlines(selisih.mean(), j - 0.38, j + 0.38, "black")
        ax.set_yticks(range(len(cara)), cara)
        ax.set(title=judul, ylim=(len(cara) - 0.4, -0.6))
        ax.update_datalim([(-lebar, 0), (lebar, 0)])
        ax.locator_params(axis="x", nbins=5)
    sumbu[2].set_xlabel("Selisih terhadap model tunggal")
    plt.show()


gambar_selisih()
# --8<-- [end:selisih]
