"""Gambar untuk Bab Membaca Data."""

import matplotlib.pyplot as plt
import numpy as np
from membaca_data import bocor, daerah, jujur, pagar

# --8<-- [start:bocor]
fig, ax = plt.subplots(figsize=(4.8, 3.0))
ax.plot(range(15), bocor, "C1^", label="dengan duplikat")
ax.plot(range(15), jujur, "C0o", label="tanpa duplikat")
ax.set(xlabel="seed pembagian", ylabel="akurasi uji")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:bocor]

pengali = 1.5
# --8<-- [start:pagar]
fig, panel = plt.subplots(2, 1, figsize=(4.8, 4.6))
for ax, nilai, satuan in [
    (panel[0], daerah["per_kapita"], "juta rupiah"),
    (panel[1], np.log10(daerah["per_kapita"]), "log10"),
]:
    bawah, atas = pagar(nilai, pengali)
    luar = ~nilai.between(bawah, atas)
    tinggi, tepi = np.histogram(nilai, 40)
    ax.stairs(tinggi, tepi, fill=True, color="C0")
    ax.plot(nilai[luar], np.full(luar.sum(), 6), "C1^", ms=4)
    for batas in (bawah, atas):
        ax.axvline(batas, color="C3", linestyle="--")
    ax.set(
        title=f"{luar.sum()} daerah di luar pagar",
        xlabel=f"PDRB per kapita ({satuan})",
        ylabel="daerah",
    )
panel[0].set_xlim(0, 450)
panel[1].set_xlim(0.3, 2.8)
plt.show()
# --8<-- [end:pagar]
