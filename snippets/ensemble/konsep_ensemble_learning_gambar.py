"""Gambar untuk Bab Konsep Ensemble Learning."""

import matplotlib.pyplot as plt
import numpy as np
from konsep_ensemble_learning import (
    galat_mayoritas,
    mayoritas,
    salah,
    tetap,
    y_uji,
)


# --8<-- [start:condorcet]
def gambar_condorcet() -> None:
    ganjil = range(1, 52, 2)
    _, ax = plt.subplots()
    for e, warna, gaya in [
        (0.6, "C3", "-."),
        (0.5, "gray", ":"),
        (0.4, "C2", "--"),
        (0.3, "C0", "-"),
    ]:
        kurva = [galat_mayoritas(m, e) for m in ganjil]
        ax.plot(ganjil, kurva, color=warna, linestyle=gaya)
        ax.text(52, kurva[-1], f"ε = {e}", va="center", fontsize=10)
    ax.set(xlabel="jumlah pemilih", ylabel="galat mayoritas")
    ax.set(xlim=(0, 62), ylim=(-0.05, 1))
    ax.set_xticks([1, 11, 21, 31, 41, 51])
    plt.show()


gambar_condorcet()
# --8<-- [end:condorcet]


# --8<-- [start:papan]
def gambar_papan() -> None:
    urutan = np.lexsort((~salah[1], ~salah[0], -salah.sum(axis=0)))
    papan = np.vstack([salah, mayoritas != y_uji])[:, urutan]
    nama = ["pohon A", "pohon B", "pohon C", "mayoritas"]
    fig, panel = plt.subplots(2, 1, figsize=(4.8, 4.0))
    for ax, awal in zip(panel, [0, 20]):
        r, k = np.nonzero(~papan[:, awal : awal + 20])
        ax.plot(k + awal + 1, r, "C0o", markersize=3, label="benar")
        r, k = np.nonzero(papan[:, awal : awal + 20])
        ax.plot(k + awal + 1, r, "C3X", markersize=9, label="salah")
        ax.axhline(2.5, color="gray", linewidth=1)
        ax.set_yticks(range(4), nama)
        ax.set(xlim=(awal + 0.3, awal + 20.7), ylim=(3.6, -0.6))
        ax.set_xticks(np.array([1, 5, 10, 15, 20]) + awal)
        ax.grid(False)
    panel[1].set(xlabel="sampel uji, setelah diurutkan")
    fig.legend(
        handles=panel[0].lines[:2], loc="outside upper center", ncols=2
    )
    plt.show()


gambar_papan()
# --8<-- [end:papan]


# --8<-- [start:selisih]
def gambar_selisih() -> None:
    lawan = [
        ("anggota terbaik", tetap[:, :3].max(axis=1), 0.8),
        ("rata-rata anggota", tetap[:, :3].mean(axis=1), 0.28),
    ]
    fig, panel = plt.subplots(2, 1, figsize=(4.8, 5.2), sharex=True)
    for ax, (nama, nilai, lebar) in zip(panel, lawan):
        selisih = (tetap[:, 3] - nilai).round(3)
        titik, cacah = np.unique(selisih, return_counts=True)
        for pilih, sebutan, warna, arsir in [
            (titik < 0, "kalah", "C1", "///"),
            (titik == 0, "seri", "gray", None),
            (titik > 0, "menang", "C0", None),
        ]:
            ax.bar(
                titik[pilih],
                cacah[pilih],
                lebar,
                color=warna,
                hatch=arsir,
                label=sebutan,
            )
        ax.axvline(0, color="gray", linestyle=":", linewidth=1)
        ax.set(title=f"mayoritas lawan {nama}")
        ax.set(ylabel="jumlah pembagian")
    panel[1].set(xlabel="selisih jawaban benar dari 40 sampel")
    fig.legend(
        handles=panel[0].containers, loc="outside upper center", ncols=3
    )
    plt.show()


gambar_selisih()
# --8<-- [end:selisih]
