"""Gambar untuk Bab K-Means."""

# --8<-- [start:impor]
import matplotlib.pyplot as plt

# --8<-- [end:impor]
import numpy as np
from k_means import Z, awal, dua, fitur, inersia, k_means, mutu, segmen

putaran = 1
# --8<-- [start:putaran]
jejak = [awal]
for _ in range(putaran):
    anggota, letak = k_means(dua, jejak[-1], batas=1)
    jejak.append(letak)
print(f"inersia {((dua - letak[anggota]) ** 2).sum():.1f}")
fig, ax = plt.subplots(figsize=(4.8, 4))
urut = np.argsort(k_means(dua, awal)[1][:, 1])
for asal, gaya in zip(urut, ["C0o", "C1^", "C2s"]):
    ax.plot(*dua[anggota == asal].T, gaya, ms=4.5, mew=0)
for asal in urut:
    ax.plot(*np.array(jejak)[:, asal].T, "k.-", lw=1, ms=4)
ax.plot([], [], "k.-", lw=1, label="jejak sentroid")
ax.plot(*letak.T, "kX", ms=11, label="sentroid")
ax.set(xlabel="panjang paruh (baku)", ylabel="panjang sirip (baku)")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:putaran]

# --8<-- [start:awal]
fig, ax = plt.subplots()
for deret, gaya, sebutan in zip(
    inersia,
    ["C0o", "C1^", "C2-"],
    ["acak, 1 kali", "k-means++, 1 kali", "k-means++, 10 kali"],
):
    urutan = np.sort(deret).round(1)
    ax.plot(range(1, 61), urutan, gaya, ms=5, mfc="none", label=sebutan)
ax.set(xlabel="percobaan, diurutkan", ylabel="inersia akhir")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:awal]

# --8<-- [start:mutu]
fig, panel = plt.subplots(3, 1, figsize=(4.8, 5.6), sharex=True)
panel[0].plot(range(1, 8), [(Z**2).sum(), *mutu["inersia"]], "C0o-")
panel[1].plot(mutu["siluet"], "C1^-")
panel[2].plot(mutu["DBI"], "C2s-")
panel[0].set(title="Inersia: cari sikunya", ylim=(0, 1500))
panel[1].set(title="Siluet: makin tinggi makin baik")
panel[2].set(title="DBI: makin rendah makin baik")
panel[2].set(xlabel="banyaknya klaster, k")
plt.show()
# --8<-- [end:mutu]

# --8<-- [start:profil]
fig, ax = plt.subplots(figsize=(4.8, 3.8))
for urutan_ke, arsir in enumerate(["", "///", "xxx"]):
    ax.barh(
        np.arange(4) + 0.27 * (urutan_ke - 1),
        Z[segmen == urutan_ke + 1].mean(axis=0),
        height=0.25,
        hatch=arsir,
        label=f"klaster {urutan_ke + 1}",
    )
ax.axvline(0, color="gray", lw=1)
ax.set_yticks(range(4), [f.replace(" ", "\n") for f in fitur])
ax.invert_yaxis()
ax.set(xlabel="simpangan baku dari rata-rata")
fig.legend(loc="outside upper center", ncols=3, columnspacing=1)
plt.show()
# --8<-- [end:profil]
