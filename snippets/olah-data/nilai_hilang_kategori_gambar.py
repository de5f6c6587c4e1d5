"""Gambar untuk Bab Nilai Hilang dan Kategori."""

import matplotlib.pyplot as plt
import numpy as np
from nilai_hilang_kategori import X_latih, bolong, peluang, y_latih

# --8<-- [start:pekerjaan]
tanpa_isi = X_latih["Income"].isna().groupby(X_latih["Job"]).mean()
sebutan = {
    "fixed": "tetap",
    "partime": "paruh waktu",
    "others": "lainnya",
    "freelance": "lepas",
}
fig, ax = plt.subplots(figsize=(4.8, 2.4))
batang = ax.barh(list(sebutan.values()), 100 * tanpa_isi[list(sebutan)])
ax.bar_label(batang, fmt="%.0f%%", padding=3)
ax.set(xlabel="penghasilan tidak tercatat (%)", xlim=(0, 38))
plt.show()
# --8<-- [end:pekerjaan]

persen_hilang = 10
# --8<-- [start:lonjakan]
asli = X_latih["Income"].dropna()
undian = np.random.default_rng(42).uniform(0, 100, len(asli))
sisa = asli.mask(undian < persen_hilang)
diisi = sisa.fillna(sisa.median())
tepi = np.arange(0, 401, 20)
fig, ax = plt.subplots(figsize=(4.8, 3.2))
cacah_isi = np.histogram(diisi, tepi)[0]
cacah_asli = np.histogram(asli, tepi)[0]
ax.stairs(
    cacah_isi, tepi, fill=True, color="C1", label="setelah imputasi"
)
ax.stairs(cacah_asli, tepi, color="C0", linewidth=2, label="asli")
ax.set(xlabel="penghasilan", ylabel="pemohon", ylim=(0, 2100))
ax.set_title(f"simpangan baku {asli.std():.0f} → {diisi.std():.0f}")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:lonjakan]

# --8<-- [start:alur]
kotak = [
    (0.5, 0.93, "tabel X", "gray"),
    (0.24, 0.7, "kolom angka:\nmedian + indikator", "C0"),
    (0.76, 0.7, 'kolom kategori:\nisi "kosong"', "C1"),
    (0.24, 0.46, "standardisasi", "C0"),
    (0.76, 0.46, "one-hot", "C1"),
    (0.5, 0.26, "disandingkan", "gray"),
    (0.5, 0.06, "regresi logistik", "C2"),
]
panah = [
    ((0.44, 0.88), (0.3, 0.79)),
    ((0.56, 0.88), (0.7, 0.79)),
    ((0.24, 0.61), (0.24, 0.51)),
    ((0.76, 0.61), (0.76, 0.51)),
    ((0.28, 0.41), (0.42, 0.31)),
    ((0.72, 0.41), (0.58, 0.31)),
    ((0.5, 0.21), (0.5, 0.11)),
]
fig, ax = plt.subplots(figsize=(4.8, 3.6))
for px, py, tulisan, warna in kotak:
    bingkai = {"boxstyle": "round", "fc": (warna, 0.2), "ec": warna}
    ax.text(px, py, tulisan, ha="center", va="center", bbox=bingkai)
for dari, ke in panah:
    ax.annotate("", ke, dari, arrowprops={"arrowstyle": "->"})
ax.axis("off")
plt.show()
# --8<-- [end:alur]

# --8<-- [start:taksiran]
tiga = peluang.loc[bolong, ["utuh", "tanpa indikator", "buang baris"]]
fig, ax = plt.subplots(figsize=(4.8, 2.6))
batang = ax.barh(tiga.columns, (100 * tiga.mean()).round())
ax.bar_label(batang, fmt="%.0f%%", padding=-32, color="white")
ax.axvline(
    100 * y_latih[bolong].mean(),
    color="C3",
    linestyle="--",
    label="porsi macet sebenarnya",
)
ax.set(xlabel="rata-rata peluang macet (%)", xlim=(0, 65))
fig.legend(loc="outside upper center")
plt.show()
# --8<-- [end:taksiran]
