"""Gambar untuk Bab Dari CSV ke Model."""

# --8<-- [start:impor]
import matplotlib.pyplot as plt

# --8<-- [end:impor]
import numpy as np
from dari_csv_ke_model import X_latih, auc, p_val, y_latih

# --8<-- [start:crisp]
tahap = [
    ("Memahami masalah", "business understanding"),
    ("Memahami data", "data understanding"),
    ("Menyiapkan data", "data preparation"),
    ("Memodelkan", "modeling"),
    ("Mengevaluasi", "evaluation"),
    ("Menerapkan", "deployment"),
]
fig, ax = plt.subplots(figsize=(4.8, 4.4))
for i, (indonesia, inggris) in enumerate(tahap):
    ax.barh(i, 2, 0.7, left=-1, color=("C0", 0.12), edgecolor="C0")
    ax.text(0, i - 0.04, indonesia, ha="center", weight="bold")
    ax.text(0, i + 0.23, inggris, ha="center", size=10)
    if i < 5:
        ax.arrow(0, i + 0.38, 0, 0.11, head_width=0.09, color="C0")
for dari, ke, sisi in [(1, 0, 1.02), (3, 2, 1.02), (4, 0, -1.02)]:
    lengkung = 0.7 if sisi > 0 else -0.3
    panah = {"arrowstyle": "->", "color": "C3", "linewidth": 1.6}
    panah["connectionstyle"] = f"arc3,rad={lengkung}"
    ax.annotate("", (sisi, ke), (sisi, dari), arrowprops=panah)
ax.set(xlim=(-1.7, 1.5), ylim=(5.45, -0.45))
ax.axis("off")
plt.show()
# --8<-- [end:crisp]

# --8<-- [start:kelompok]
kunci = [X_latih["Job"], X_latih["Records"]]
porsi = y_latih.groupby(kunci).mean().unstack()
letak = np.arange(len(porsi))
fig, ax = plt.subplots(figsize=(4.8, 3))
ax.bar(letak - 0.2, porsi["no"], 0.4, label="Records: no")
ax.bar(letak + 0.2, porsi["yes"], 0.4, hatch="//", label="Records: yes")
ax.set_xticks(letak, porsi.index)
ax.set(xlabel="Job", ylabel="porsi macet", ylim=(0, 1))
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:kelompok]

# --8<-- [start:lipatan]
fig, ax = plt.subplots(figsize=(4.8, 3))
gaya = {"logistik": "C0o-", "hutan": "C1^--", "boosting": "C2s:"}
for kolom, garis in gaya.items():
    ax.plot(range(1, 6), auc[kolom].round(3), garis, label=kolom)
ax.set(xlabel="lipatan", ylabel="AUC validasi", xticks=range(1, 6))
fig.legend(loc="outside upper center", ncols=3)
plt.show()
# --8<-- [end:lipatan]

biaya_lolos = 3
# --8<-- [start:geser]
deret = np.arange(1, 48) / 50
macet = y_latih.to_numpy() == 1
kena = p_val > deret.reshape(-1, 1)
ongkos = biaya_lolos * (macet & ~kena) + (~macet & kena)
menurut_rumus = 1 / (1 + biaya_lolos)
print(f"ambang menurut rumus: {menurut_rumus:.2f}")
fig, ax = plt.subplots(figsize=(4.8, 3))
ax.plot(deret, (100 * ongkos.mean(axis=1)).round(1), label="biaya")
ax.axvline(menurut_rumus, color="C3", ls="--", label="ambang rumus")
ax.set(xlabel="ambang", ylabel="biaya per 100 pemohon")
ax.set(xlim=(0, 1), ylim=(0, 120))
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:geser]
