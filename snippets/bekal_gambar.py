"""Gambar-gambar halaman Bekal yang kodenya tidak ditampilkan."""

import matplotlib.pyplot as plt
import numpy as np

# --8<-- [start:vektor]
panah = {"a": (3, 4), "b": (4, 1), "c": (-4, 3)}
bidang = plt.subplots(figsize=(4.8, 2.9))[1]
for ke, (huruf, (px, py)) in enumerate(panah.items()):
    bidang.arrow(
        0,
        0,
        px,
        py,
        color=f"C{ke}",
        width=0.05,
        head_width=0.25,
        length_includes_head=True,
    )
    bidang.text(px, py + 0.2, huruf, ha="center", fontweight="bold")
bidang.plot([0.36, -0.12, -0.48], [0.48, 0.84, 0.36], color="gray")
bidang.set(xlim=(-5, 5), ylim=(-0.5, 5), aspect="equal")
bidang.set(xlabel="Unsur pertama", ylabel="Unsur kedua")
plt.show()
# --8<-- [end:vektor]

x0 = 1
# --8<-- [start:singgung]
datar = np.linspace(-3, 3, 61)
bidang = plt.subplots()[1]
bidang.plot(datar, datar**2, "C0")
bidang.plot(datar, x0**2 + 2 * x0 * (datar - x0), "C1--")
bidang.plot(x0, x0**2, "C1o")
bidang.set(xlabel="x", ylabel="f(x)", ylim=(-2, 9))
bidang.set_title(f"Kemiringan di x = {x0} adalah {2 * x0}")
plt.show()
# --8<-- [end:singgung]
