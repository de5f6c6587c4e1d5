"""Gambar untuk Bab Kelas Tidak Seimbang."""

import matplotlib.pyplot as plt
import numpy as np
from kelas_tak_seimbang import (
    acak,
    label,
    peluang,
    skor,
    smote,
    taksiran,
    y_latih,
)
from sklearn import metrics

# --8<-- [start:tangga]
kanan = np.append(0, np.cumsum(label == 0)) / 5
naik = np.append(0, np.cumsum(label == 1)) / 3
fig, ax = plt.subplots(figsize=(4.8, 3.4))
ax.fill_between(kanan, naik, color="C0", alpha=0.15)
ax.plot(kanan, naik, "C0o-", label="kurva ROC", clip_on=False)
ax.plot([0, 1], [0, 1], "--", color="gray", label="skor acak")
for angka_skor, px, py in zip(skor, kanan[1:], naik[1:]):
    ax.text(px + 0.015, py + 0.03, str(angka_skor))
ax.set_xticks(np.arange(6) / 5, [f"{n}/5" for n in range(6)])
ax.set_yticks(np.arange(4) / 3, [f"{n}/3" for n in range(4)])
ax.set(xlabel="FPR", ylabel="recall", xlim=(0, 1.05), ylim=(0, 1.1))
ax.grid(True)
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:tangga]

kali_lancar = 1
# --8<-- [start:kurva]
berat = np.where(y_latih == 1, 1, kali_lancar)
porsi = np.average(y_latih, weights=berat)
dituduh = peluang > np.linspace(0, 0.9, 46).reshape(-1, 1)
kena = (dituduh & (y_latih == 1)).sum(axis=1)
palsu = (dituduh & (y_latih == 0)).sum(axis=1) * kali_lancar
luas_roc = metrics.roc_auc_score(y_latih, peluang, sample_weight=berat)
luas_pr = metrics.average_precision_score(
    y_latih, peluang, sample_weight=berat
)
fig, (atas, bawah) = plt.subplots(2, 1, figsize=(4.8, 5.2))
atas.plot(palsu / palsu[0], kena / kena[0], "C0")
atas.plot([0, 1], [0, 1], "--", color="gray")
atas.set(xlabel="FPR", ylabel="recall", xlim=(0, 1), ylim=(0, 1.02))
atas.set_title(f"macet {porsi:.0%}: AUC {luas_roc:.2f}")
bawah.plot(kena / kena[0], kena / (kena + palsu), "C1")
bawah.axhline(porsi, linestyle="--", color="gray")
bawah.set(xlabel="recall", ylabel="presisi", xlim=(0, 1), ylim=(0, 1))
bawah.set_title(f"macet {porsi:.0%}: AP {luas_pr:.2f}")
plt.show()
# --8<-- [end:kurva]

# --8<-- [start:sisipan]
undi = np.random.default_rng(42)
umum = undi.normal(0, 1, (90, 2))
jarang = np.vstack([undi.normal(2.2, 0.7, (9, 2)), [[-1.2, -0.8]]])
sisipan = smote(jarang, 130, 42, k=3)
fig, ax = plt.subplots(figsize=(4.8, 3.8))
ax.plot(*umum.T, "C0o", ms=4, alpha=0.5, label="mayoritas")
ax.plot(*sisipan.T, "C3x", ms=5, mew=1.4, label="buatan")
ax.plot(*jarang.T, "C1^", ms=9, mec="black", label="minoritas")
ax.set(xlabel="fitur 1", ylabel="fitur 2")
fig.legend(loc="outside upper center", ncols=3)
plt.show()
# --8<-- [end:sisipan]

# --8<-- [start:bocor]
fig, ax = plt.subplots(figsize=(4.8, 3.0))
ax.plot(acak[:, 0], "C1^", label="SMOTE lalu bagi")
ax.plot(acak[:, 1], "C0o", label="bagi lalu SMOTE")
ax.axhline(0.5, linestyle="--", color="gray")
ax.set(xlabel="seed", ylabel="AUC uji", ylim=(0.2, 1))
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:bocor]

# --8<-- [start:sekurva]
fig, ax = plt.subplots(figsize=(4.8, 3.6))
dugaan = taksiran["biasa"] > np.linspace(0, 0.9, 46).reshape(-1, 1)
tepat = (dugaan & (y_latih == 1)).sum(axis=1)
ax.plot(
    tepat / y_latih.sum(),
    tepat / dugaan.sum(axis=1),
    color="gray",
    label="biasa, semua ambang",
)
for nama_cara, gaya in zip(
    taksiran, ["C0o", "C1s", "C2v", "C4D", "C3x"]
):
    bunyi = taksiran[nama_cara] > 0.5
    letak = (bunyi[y_latih == 1].mean(), y_latih[bunyi].mean())
    ax.plot(
        *np.round(letak, 2),
        gaya,
        ms=8,
        mfc="none",
        mew=1.6,
        label=nama_cara,
    )
ax.set(xlabel="recall", ylabel="presisi")
ax.set(xlim=(0.4, 0.9), ylim=(0.4, 0.8))
fig.legend(loc="outside upper center", ncols=3, columnspacing=0.6)
plt.show()
# --8<-- [end:sekurva]
