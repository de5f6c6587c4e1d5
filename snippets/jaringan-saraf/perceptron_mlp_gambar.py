"""Gambar untuk Bab Perceptron dan MLP."""

# --8<-- [start:impor]
import matplotlib.pyplot as plt

# --8<-- [end:impor]
import numpy as np
from perceptron_mlp import (
    W1,
    W2,
    H,
    X_latih,
    X_uji,
    b,
    b1,
    b2,
    buat_mlp,
    hasil,
    relu,
    sakelar,
    w,
    y_and,
    y_latih,
    y_uji,
    y_xor,
)

# --8<-- [start:dua-tabel]
fig, panel = plt.subplots(1, 2, figsize=(4.8, 3.1), sharey=True)
for ax, label in zip(panel, [y_and, y_xor], strict=True):
    ax.plot(*sakelar[label == 0].T, "C0o", ms=10, label="mati")
    ax.plot(*sakelar[label == 1].T, "C1^", ms=11, label="menyala")
    ax.set(xlim=(-0.3, 1.3), ylim=(-0.3, 1.3))
    ax.set(xticks=[0, 1], yticks=[0, 1], xlabel="$x_1$")
tepi = np.array([-0.3, 1.3])
panel[0].plot(tepi, -(w[0] * tepi + b) / w[1], color="black")
panel[0].set(title="AND", ylabel="$x_2$")
panel[1].set(title="XOR")
fig.legend(
    handles=list(panel[1].lines), loc="outside upper center", ncols=2
)
plt.show()
# --8<-- [end:dua-tabel]

# --8<-- [start:jaringan]
fig, ax = plt.subplots(figsize=(4.8, 3.2))
kotak = {"fc": "white", "ec": "none", "pad": 1.5}
for j in range(2):
    for k in range(2):
        ax.plot([0, 1], [1 - j, 1 - k], color="gray")
        letak = (0.3, 1 - j + 0.3 * (j - k))
        ax.text(*letak, str(W1[j, k]), va="center", bbox=kotak)
    ax.plot([1, 2], [1 - j, 0.5], color="gray")
    tulisan = str(W2[j, 0]).replace("-", "−")
    ax.text(1.45, 0.75 - 0.5 * j, tulisan, va="center", bbox=kotak)
for px, py, tulisan, warna in [
    (0, 1.0, "$x_1$", "C0"),
    (0, 0.0, "$x_2$", "C0"),
    (1, 1.0, "$h_1$", "C2"),
    (1, 0.0, "$h_2$", "C2"),
    (2, 0.5, "$z$", "C1"),
]:
    ax.plot(px, py, "o", ms=34, mfc="white", mec=warna, mew=2.5)
    ax.text(px, py, tulisan, ha="center", va="center", size=14)
for px, py, intersep in [
    (1, 1.0, b1[0]),
    (1, 0, b1[1]),
    (2, 0.5, b2[0]),
]:
    tulisan = f"b = {intersep}".replace("-", "−")
    ax.text(px, py - 0.32, tulisan, ha="center")
for px, tulisan in enumerate(["masukan", "tersembunyi", "keluaran"]):
    ax.text(px, 1.3, tulisan, ha="center")
ax.set(xlim=(-0.35, 2.35), ylim=(-0.4, 1.45))
ax.axis("off")
plt.show()
# --8<-- [end:jaringan]

# --8<-- [start:ruang-baru]
fig, ax = plt.subplots(figsize=(4.8, 3.2))
ax.plot(*H[y_xor == 0].T, "C0o", ms=10, label="mati")
ax.plot(*H[y_xor == 1].T, "C1^", ms=11, label="menyala")
tepi = np.array([-0.4, 2.4])
batas = -(W2[0, 0] * tepi + b2[0]) / W2[1, 0]
ax.plot(tepi, batas, color="black", label="z = 0")
ax.text(0, 0.13, "(0, 0)", ha="center")
ax.text(1.1, -0.04, "(0, 1) dan (1, 0)")
ax.text(2, 1.13, "(1, 1)", ha="center")
ax.set(xlabel="$h_1$", ylabel="$h_2$", ylim=(-0.5, 1.35))
ax.set(xticks=[0, 1, 2], yticks=[0, 1])
fig.legend(loc="outside upper center", ncols=3)
plt.show()
# --8<-- [end:ruang-baru]

# --8<-- [start:aktivasi]
sumbu = np.linspace(-4, 4, 81)
fig, ax = plt.subplots()
ax.plot(sumbu, relu(sumbu), "C2-", label="ReLU")
ax.plot(sumbu, 1 / (1 + np.exp(-sumbu)), "C3--", label="sigmoid")
ax.plot(sumbu, np.tanh(sumbu), "C4-.", label="tanh")
ax.set(xlabel="skor z", ylabel="keluaran neuron", ylim=(-1.2, 2.2))
fig.legend(loc="outside upper center", ncols=3)
plt.show()
# --8<-- [end:aktivasi]

neuron = 2
# --8<-- [start:geser]
contoh = buat_mlp(neuron, "relu", 42).fit(X_latih, y_latih)
print(f"akurasi uji {contoh.score(X_uji, y_uji):.2f}")
sumbu = np.linspace(-2.4, 2.4, 60)
titik = np.dstack(np.meshgrid(sumbu, sumbu)).reshape(-1, 2)
(A1, A2), (a1, a2) = contoh.coefs_, contoh.intercepts_
peta = (relu(titik @ A1 + a1) @ A2 + a2).reshape(60, 60).round(4)
fig, ax = plt.subplots(figsize=(4.8, 4.2))
ax.contourf(
    sumbu, sumbu, peta, [-999, 0, 999], colors=["C0", "C1"], alpha=0.18
)
ax.plot(*X_latih[y_latih == 0].T, "C0o", ms=4, label="kelas 0")
ax.plot(*X_latih[y_latih == 1].T, "C1^", ms=4, label="kelas 1")
ax.set(xlabel="fitur 1", ylabel="fitur 2")
ax.set(xlim=(-2.4, 2.4), ylim=(-2.4, 2.4))
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:geser]

# --8<-- [start:sebaran]
fig, ax = plt.subplots(figsize=(4.8, 3))
for urutan, nilai in enumerate(hasil.values()):
    tinggi = urutan + np.linspace(-0.22, 0.22, len(nilai))
    ax.plot(nilai, tinggi, "C0o", ms=4, alpha=0.7)
ax.set_yticks(range(4), [n.replace(" akt", "\nakt") for n in hasil])
ax.set(xlabel="akurasi uji", ylim=(3.5, -0.5))
plt.show()
# --8<-- [end:sebaran]
