"""Gambar untuk Bab Principal Component Analysis."""

# --8<-- [start:impor]
import matplotlib.pyplot as plt

# --8<-- [end:impor]
import numpy as np
from pca import X, batas, daerah, lima, varians, y

sudut = 45
# --8<-- [start:putar]
sumbu = np.array([np.cos(np.radians(sudut)), np.sin(np.radians(sudut))])
bayangan = np.outer(lima @ sumbu, sumbu).round(3)
print(f"varians bayangan {(lima @ sumbu).var(ddof=1):.1f} dari 10")
fig, ax = plt.subplots(figsize=(4.8, 4.4))
ax.plot(*np.outer([-6, 6], sumbu).round(3).T, color="gray", lw=1)
for asal, jatuh in zip(lima, bayangan):
    ax.plot(*np.array([asal, jatuh]).T, ":", color="gray")
ax.plot(*lima.T, "C0o", ms=9, label="siswa")
ax.plot(*bayangan.T, "C1D", ms=5, label="bayangan")
ax.set(xlim=(-4, 4), ylim=(-4, 4), aspect="equal")
ax.set(xlabel="matematika", ylabel="fisika")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:putar]

# --8<-- [start:scree]
fig, ax = plt.subplots()
ax.plot(range(1, 11), varians.round(3), "C0o-", label="data asli")
ax.plot(range(1, 11), batas.round(3), "C1^--", label="batas kocokan")
ax.set(xlabel="komponen", ylabel="varians", xticks=range(1, 11))
ax.set(ylim=(0, 4))
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:scree]

# --8<-- [start:peta]
kota = daerah["KDJ"] % 100 > 70  # kode kota berakhiran 71 ke atas
fig, ax = plt.subplots(figsize=(4.8, 4))
for pilih, gaya, sebutan in [
    (~kota, "C0o", "kabupaten"),
    (kota, "C1^", "kota"),
]:
    titik = daerah.loc[pilih, ["PC1", "PC2"]].to_numpy().round(3)
    ax.plot(*titik.T, gaya, ms=4, mew=0, label=sebutan)
ax.set(xlabel="PC1: keterbatasan layanan dasar")
ax.set(ylabel="PC2: penduduk lebih tua")
fig.legend(loc="outside upper center", ncols=2, markerscale=1.8)
plt.show()
# --8<-- [end:peta]

# --8<-- [start:label]
fig, ax = plt.subplots(figsize=(4.8, 4.4))
ax.plot(*X[~y].T, "C0o", ms=3.5, mew=0, label="kelas 0")
ax.plot(*X[y].T, "C1^", ms=4, mew=0, label="kelas 1")
for ujung, sebutan in [((2.6, 2.6), "PC1"), ((1, -1), "PC2")]:
    panah = {"arrowstyle": "<-", "color": "black"}
    ax.annotate(sebutan, (0, 0), ujung, ha="center", arrowprops=panah)
ax.set(xlabel="fitur 1", ylabel="fitur 2", aspect="equal")
ax.set(xlim=(-3.2, 3.2), ylim=(-3.2, 3.2))
fig.legend(loc="outside upper center", ncols=2, markerscale=1.8)
plt.show()
# --8<-- [end:label]
