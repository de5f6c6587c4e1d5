"""Gambar untuk Bab Backpropagation."""

# --8<-- [start:impor]
import matplotlib.pyplot as plt

# --8<-- [end:impor]
import numpy as np
from backpropagation import (
    X_latih,
    X_uji,
    X_val,
    Xr,
    a,
    akurasi,
    awal,
    delta,
    delta_a,
    h,
    jejak,
    kerugian,
    latih,
    maju,
    p,
    pantau,
    terbaik,
    terlatih,
    v,
    x,
    y_latih,
    y_uji,
    y_val,
    yr,
)

# --8<-- [start:rantai]
rantai = [
    ("$w_1$ = 1", delta_a[0] * x[0], f"× $x_1$ = {x[0]:g}"),
    (f"$a_1$ = {a[0]:g}", delta_a[0], "× 1 (ReLU aktif)"),
    (f"$h_1$ = {h[0]:g}", delta * v[0], f"× $v_1$ = {v[0]:g}"),
    ("$z$ = 0", delta, "$p - y$"),
]
fig, ax = plt.subplots(figsize=(4.8, 4))
for baris, (isi, miring, pengali) in enumerate(rantai):
    tulisan = f"{miring:g}".replace("-", "−")
    for px, teks, warna in [(0.0, isi, "C0"), (1.0, tulisan, "C3")]:
        bingkai = {
            "boxstyle": "round",
            "fc": (warna, 0.15),
            "ec": warna,
        }
        ax.text(px, baris, teks, ha="center", va="center", bbox=bingkai)
    ax.arrow(0, baris + 0.27, 0, 0.3, head_width=0.06, color="C0")
    ax.arrow(1, baris + 0.73, 0, -0.3, head_width=0.06, color="C3")
    ax.text(1.1, baris + 0.5, pengali, va="center")
ax.text(
    0.5,
    4,
    f"$p$ = {p:g},  $y$ = 1,  $L$ = {-np.log(p):.3f}",
    ha="center",
    va="center",
)
ax.text(0, -0.6, "maju: nilai", ha="center")
ax.text(1, -0.6, "mundur: gradien", ha="center")
ax.set(xlim=(-0.45, 2.05), ylim=(4.3, -0.9))
ax.axis("off")
plt.show()
# --8<-- [end:rantai]

batch = 32
# --8<-- [start:geser]
coba = latih(awal, X_latih, y_latih, batch, 20, 42)
print(f"{20 * 1024 // batch} langkah", end=", ")
print(f"akurasi validasi {akurasi(coba[-1], X_val, y_val):.2f}")
kurva_latih = [kerugian(n, X_latih, y_latih) for n in coba]
kurva_val = [kerugian(n, X_val, y_val) for n in coba]
fig, ax = plt.subplots()
ax.plot(np.round(kurva_latih, 3), "C0-", label="latih")
ax.plot(np.round(kurva_val, 3), "C1--", label="validasi")
ax.set(xlabel="epoch", ylabel="log loss", ylim=(0, 2.7))
ax.set(xticks=range(0, 21, 5))
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:geser]

# --8<-- [start:keliru]
tebakan = maju(terlatih, X_uji)[1].argmax(axis=1)
keliru = np.flatnonzero(tebakan != y_uji)
fig, panel = plt.subplots(2, 4, figsize=(4.8, 3))
for ax, nomor in zip(panel.flat, keliru, strict=False):
    ax.imshow(X_uji[nomor].reshape(8, 8), cmap="gray_r")
    ax.set_title(f"{y_uji[nomor]} dibaca {tebakan[nomor]}")
    ax.axis("off")
plt.show()
# --8<-- [end:keliru]

# --8<-- [start:lembah]
hafalan = [kerugian(n, Xr[:256], yr[:256]) for n in jejak]
fig, ax = plt.subplots()
ax.plot(np.round(hafalan, 2), "C0-", label="latih")
ax.plot(np.round(pantau, 2), "C1--", label="pantauan")
ax.axvline(terbaik, color="C2", ls=":", label="epoch terbaik")
ax.set(xlabel="epoch", ylabel="log loss", ylim=(0, None))
fig.legend(loc="outside upper center", ncols=3)
plt.show()
# --8<-- [end:lembah]
