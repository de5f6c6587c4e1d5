"""Konsep ensemble: kapan suara mayoritas menolong, kapan tidak."""

# --8<-- [start:impor]
from math import comb

import matplotlib.pyplot as plt
import numpy as np
from sklearn.datasets import make_classification
from sklearn.ensemble import VotingClassifier
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier

# --8<-- [end:impor]


# --8<-- [start:juri]
def peluang_salah(s: int, M: int, eps: float) -> float:
    """Peluang tepat s dari M pemilih independen salah."""
    return comb(M, s) * eps**s * (1 - eps) ** (M - s)


def galat_mayoritas(M: int, eps: float) -> float:
    """Peluang lebih dari separuh pemilih salah (M ganjil)."""
    total = 0.0
    for s in range(M // 2 + 1, M + 1):
        total += peluang_salah(s, M, eps)
    return total


# --8<-- [end:juri]
M = 3
# --8<-- [start:geser]
print(f"{M} pemilih: galat mayoritas {galat_mayoritas(M, 0.3):.3f}")

porsi = np.arange(M + 1) / M
tinggi = np.array([peluang_salah(s, M, 0.3) for s in range(M + 1)])
kalah = porsi > 0.5
fig, ax = plt.subplots()
ax.bar(porsi[~kalah], tinggi[~kalah], 0.6 / M, label="mayoritas benar")
ax.bar(
    porsi[kalah],
    tinggi[kalah],
    0.6 / M,
    hatch="///",
    label="mayoritas salah",
)
ax.axvline(0.5, color="gray", linestyle="--")
ax.set(xlabel="proporsi pemilih yang salah", xlim=(-0.15, 1.15))
ax.set(ylabel="peluang", ylim=(0, 0.5))
ax.legend(loc="upper right")
plt.show()
# --8<-- [end:geser]

# --8<-- [start:lemah]
for p in (0.7, 0.5, 0.4):
    akurasi = 1 - galat_mayoritas(3, 1 - p)
    print(f"anggota {p:.0%}: mayoritas {akurasi:.3f} ({akurasi:.1%})")
# --8<-- [end:lemah]

# --8<-- [start:aritmetika]
eps = 0.3
independen = 3 * eps**2 * (1 - eps) + eps**3
identik = eps  # satu salah, ketiganya salah
assert np.isclose(independen, galat_mayoritas(3, eps))

print(f"galat setiap pemilih        {eps:.3f}")
print(f"galat mayoritas, independen {independen:.3f}")
print(f"galat mayoritas, identik    {identik:.3f}")
# --8<-- [end:aritmetika]


# --8<-- [start:data]
def buat_data(
    n: int, flip_y: float, seed: int
) -> tuple[np.ndarray, np.ndarray]:
    return make_classification(
        n_samples=n,
        n_features=10,
        n_informative=6,
        n_redundant=2,
        flip_y=flip_y,
        class_sep=0.9,
        random_state=seed,
    )


X, y = buat_data(240, flip_y=0.08, seed=42)
X_latih, X_uji, y_latih, y_uji = train_test_split(
    X, y, test_size=40, random_state=42
)
print(f"{len(y)} sampel: {len(y_latih)} latih, {len(y_uji)} uji")
# --8<-- [end:data]


# --8<-- [start:mayoritas]
def suara_mayoritas(suara: np.ndarray) -> np.ndarray:
    """Satu baris per anggota, satu kolom per sampel; isi 0/1."""
    return (suara.sum(axis=0) > len(suara) / 2).astype(int)


def laporkan(nama: str, tebakan: np.ndarray) -> None:
    akurasi = np.mean(tebakan == y_uji)
    keliru = np.sum(tebakan != y_uji)
    print(f"{nama:9} akurasi {akurasi:.3f}, {keliru} salah")


# --8<-- [end:mayoritas]
# --8<-- [start:beragam]
# --8<-- [start:anggota]
def tiga_pohon(X: np.ndarray, y: np.ndarray, seed: int) -> list:
    daftar = []
    for kedalaman, n_fitur in [(3, 5), (3, 4), (6, 3)]:
        model = DecisionTreeClassifier(
            max_depth=kedalaman, max_features=n_fitur, random_state=seed
        )
        daftar.append(model.fit(X, y))
    return daftar


pohon = tiga_pohon(X_latih, y_latih, seed=42)
# --8<-- [end:anggota]
# --8<-- [start:pungut]
suara = np.array([model.predict(X_uji) for model in pohon])
mayoritas = suara_mayoritas(suara)
# --8<-- [end:pungut]

# --8<-- [start:lapor]
NAMA = ["pohon A", "pohon B", "pohon C"]
for nama, tebakan in zip(NAMA, suara):
    laporkan(nama, tebakan)
laporkan("mayoritas", mayoritas)
# --8<-- [end:lapor]
# --8<-- [start:bersama]
salah = suara != y_uji
bersama = salah.all(axis=0)
print(f"{bersama.sum()} sampel mengecoh ketiga pohon")
# --8<-- [end:bersama]

# --8<-- [start:cocok]
acuan = VotingClassifier(list(zip(NAMA, pohon)), voting="hard")
acuan.fit(X_latih, y_latih)
assert np.array_equal(mayoritas, acuan.predict(X_uji))
# --8<-- [end:cocok]
# --8<-- [end:beragam]

# --8<-- [start:salinan]
suara_salinan = np.zeros((3, len(y_uji)), dtype=int)
for m in range(3):
    salinan = DecisionTreeClassifier(max_depth=6, random_state=42)
    salinan.fit(X_latih, y_latih)
    suara_salinan[m] = salinan.predict(X_uji)

kembar = (suara_salinan == suara_salinan[0]).all()
print("prediksi identik:", "ya" if kembar else "tidak")
for m in range(3):
    laporkan(f"salinan {m + 1}", suara_salinan[m])
laporkan("mayoritas", suara_mayoritas(suara_salinan))
# --8<-- [end:salinan]

# --8<-- [start:korelasi]
harapan = len(y_uji) * salah.mean(axis=1).prod()
print(f"salah bersama, seandainya independen {harapan:.1f}")
print(f"salah bersama, kenyataannya          {bersama.sum()}")

rho = np.corrcoef(salah)
print(f"korelasi galat A dan B {rho[0, 1]:.2f}")
print(f"korelasi galat A dan C {rho[0, 2]:.2f}")
print(f"korelasi galat B dan C {rho[1, 2]:.2f}")
# --8<-- [end:korelasi]

# --8<-- [start:terbalik]
X_asli, y_asli = buat_data(240, flip_y=0, seed=42)
jumlah_asli = X_asli.sum(axis=1)

terbalik = np.zeros(len(y_uji), dtype=bool)
for i in range(len(y_uji)):
    # Cari baris yang jumlah fiturnya sama.
    asal = np.abs(jumlah_asli - X_uji[i].sum()).argmin()
    terbalik[i] = y_uji[i] != y_asli[asal]

print(f"dari {bersama.sum()} kesalahan bersama,")
print(f"{terbalik[bersama].sum()} berlabel terbalik")
# --8<-- [end:terbalik]


# --8<-- [start:ulang]
def hitung_benar(seed_bagi: int, seed_pohon: int) -> list[int]:
    """Jumlah jawaban benar A, B, C, dan mayoritasnya."""
    X_latih, X_uji, y_latih, y_uji = train_test_split(
        X, y, test_size=40, random_state=seed_bagi
    )
    anggota = tiga_pohon(X_latih, y_latih, seed_pohon)
    suara = np.array([model.predict(X_uji) for model in anggota])
    hasil = [np.sum(tebakan == y_uji) for tebakan in suara]
    hasil.append(np.sum(suara_mayoritas(suara) == y_uji))
    return hasil


# Satu baris per pembagian; kolomnya A, B, C, mayoritas.
tetap = np.array([hitung_benar(s, 42) for s in range(200)])
# --8<-- [end:ulang]


# --8<-- [start:rekap]
def rekap(benar: np.ndarray) -> None:
    anggota, gabungan = benar[:, :3], benar[:, 3]
    lawan = {
        "anggota terbaik": anggota.max(axis=1),
        "rata-rata anggota": anggota.mean(axis=1),
    }
    print("mayoritas lawan   menang seri kalah")
    for nama, nilai in lawan.items():
        menang = np.sum(gabungan > nilai)
        seri = np.sum(gabungan == nilai)
        kalah = np.sum(gabungan < nilai)
        print(f"{nama:17} {menang:6} {seri:4} {kalah:5}")

    print("\nrata-rata akurasi")
    for m in range(3):
        print(f"{NAMA[m]:17} {anggota[:, m].mean() / 40:.3f}")
    print(f"rata-rata anggota {anggota.mean() / 40:.3f}")
    print(f"mayoritas         {gabungan.mean() / 40:.3f}")


rekap(tetap)
# --8<-- [end:rekap]

# --8<-- [start:diundi]
diundi = np.array([hitung_benar(s, s) for s in range(200)])
rekap(diundi)

print("\nmayoritas lawan selisih menang kalah")
for m in range(3):
    selisih = (diundi[:, 3] - diundi[:, m]) / 40
    print(
        f"{NAMA[m]:15} {selisih.mean():+7.3f}"
        f" {np.sum(selisih > 0):6} {np.sum(selisih < 0):5}"
    )
# --8<-- [end:diundi]
