"""Gambar untuk Bab Aturan Asosiasi."""

from itertools import combinations

# --8<-- [start:impor]
import matplotlib.pyplot as plt

# --8<-- [end:impor]
import numpy as np
from aturan_asosiasi import (
    apriori,
    buat_aturan,
    buat_calon,
    cacah,
    januari,
    palsu,
    peluang,
    struk,
)

# --8<-- [start:lift]
fig, ax = plt.subplots(figsize=(4.8, 3.2))
pembeli_kopi = [s for s in struk if "kopi" in s]
for geser, siapa, sebutan, arsir in [
    (-0.2, struk, "semua struk", ""),
    (0.2, pembeli_kopi, "struk berisi kopi", "///"),
]:
    porsi = [
        cacah((b,), siapa) / len(siapa) for b in ["gula", "mi", "telur"]
    ]
    batang = ax.bar(
        np.arange(3) + geser, porsi, 0.38, hatch=arsir, label=sebutan
    )
    ax.bar_label(batang, fmt="%.1f")
ax.set_xticks(range(3), ["gula", "mi", "telur"])
ax.set(ylabel="porsi yang memuatnya", ylim=(0, 1))
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:lift]

# --8<-- [start:jaring]
letak = {}
for tingkat in range(1, 5):
    sebaris = list(
        combinations(["gula", "kopi", "mi", "telur"], tingkat)
    )
    for ke, himpunan in enumerate(sebaris):
        letak[himpunan] = ((ke + 0.5) / len(sebaris), -tingkat)
fig, ax = plt.subplots(figsize=(4.8, 4))
for himpunan, (px, py) in letak.items():
    induk = list(combinations(himpunan, len(himpunan) - 1))
    for asal in induk:
        if asal:
            qx, qy = letak[asal]
            ax.plot(
                [px, qx], [py + 0.2, qy - 0.2], color="gray", lw=0.6
            )
    muncul = cacah(himpunan, struk)
    if any(cacah(asal, struk) < 3 for asal in induk):
        warna, tulisan, tepi = "gray", "dilewati", ":"
    elif muncul < 3:
        warna, tulisan, tepi = "C1", f"({muncul})", "--"
    else:
        warna, tulisan, tepi = "C0", str(muncul), "-"
    ax.text(
        px,
        py,
        "".join(b[0].upper() for b in himpunan) + f"\n{tulisan}",
        ha="center",
        va="center",
        bbox={
            "boxstyle": "round,pad=0.3",
            "fc": (warna, 0.2),
            "ec": warna,
            "ls": tepi,
        },
    )
ax.set(xlim=(0, 1), ylim=(-4.4, -0.6))
ax.axis("off")
plt.show()
# --8<-- [end:jaring]

batas = 0.05
# --8<-- [start:sebar]
calon_aturan = buat_aturan(januari, batas)
lolos_batas = list(apriori(januari, batas))
dicacah = len(peluang) + len(buat_calon(lolos_batas))
print(f"{dicacah} itemset dicacah")
print(f"{len(calon_aturan)} aturan")
fig, ax = plt.subplots()
ke_air = calon_aturan.index.str.endswith("air")
for pilih, gaya, sebutan in [
    (~ke_air, "C0o", "aturan lain"),
    (ke_air, "C1^", "… → air"),
]:
    titik = calon_aturan.loc[pilih, ["conf", "lift"]].to_numpy()
    ax.plot(*titik.T, gaya, ms=5, mew=0, label=sebutan)
ax.axhline(1, color="gray", ls="--", lw=1)
ax.set(xlabel="confidence", ylabel="lift", xlim=(0, 1.03), ylim=(0, 12))
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:sebar]

# --8<-- [start:palsu]
fig, ax = plt.subplots()
for syarat, gaya in [(0.01, "C1^-"), (0.05, "C0o--")]:
    jejak = palsu[palsu["support minimum"] == syarat].to_numpy()[:, 1:]
    garis = ax.plot([0, 1], jejak.T, gaya, lw=0.8, ms=4, alpha=0.7)
    garis[0].set_label(f"support ≥ {syarat:.0%}")
ax.set_xticks([0, 1], ["saat ditemukan", "pada struk baru"])
ax.set(ylabel="lift aturan teratas", xlim=(-0.3, 1.3))
ax.set_ylim(bottom=0)
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:palsu]
