"""Aturan asosiasi: Apriori pada keranjang belanja rekaan."""

# --8<-- [start:impor]
from itertools import combinations

import numpy as np
import pandas as pd

# --8<-- [end:impor]
# --8<-- [start:struk]
struk = [
    {"mi", "telur"},
    {"gula", "kopi", "mi"},
    {"gula", "kopi", "mi", "telur"},
    {"mi", "telur"},
    {"gula", "kopi"},
    {"gula", "kopi", "mi"},
    {"mi", "teh", "telur"},
    {"gula", "teh"},
    {"mi", "telur"},
    {"kopi", "mi"},
]


def cacah(barang: tuple, data: list[set]) -> int:
    """Banyaknya struk yang memuat semua barang."""
    dicari = set(barang)
    return sum(dicari <= isi for isi in data)


print(cacah(("gula", "kopi"), struk))
# --8<-- [end:struk]


# --8<-- [start:calon]
def buat_calon(lolos: list[tuple]) -> list[tuple]:
    """Calon yang lebih panjang satu barang."""
    dikenal = set(lolos)
    calon = []
    for a, b in combinations(sorted(lolos), 2):
        # --8<-- [start:gabung]
        if a[:-1] == b[:-1]:
            baru = (*a, b[-1])
            # --8<-- [end:gabung]
            # --8<-- [start:pangkas]
            bagian = combinations(baru, len(a))
            if all(x in dikenal for x in bagian):
                calon.append(baru)
            # --8<-- [end:pangkas]
    return calon


# --8<-- [end:calon]
# --8<-- [start:apriori]
def apriori(data: list[set], minimum: float) -> dict[tuple, int]:
    """Itemset yang sering muncul, beserta cacahnya."""
    sering = {}
    calon = [(b,) for b in sorted(set().union(*data))]
    while calon:
        lolos = []
        for barang in calon:
            banyak = cacah(barang, data)
            if banyak / len(data) >= minimum:
                sering[barang] = banyak
                lolos.append(barang)
        calon = buat_calon(lolos)
    return sering


for barang, banyak in apriori(struk, 0.3).items():
    print(banyak, ", ".join(barang))
# --8<-- [end:apriori]


# --8<-- [start:aturan]
def buat_aturan(data: list[set], minimum: float) -> pd.DataFrame:
    """Semua aturan dengan satu barang di kanan."""
    sering, n = apriori(data, minimum), len(data)
    baris = {}
    for barang, banyak in sering.items():
        if len(barang) == 1:
            continue
        for kanan in barang:
            kiri = tuple(b for b in barang if b != kanan)
            conf = banyak / sering[kiri]
            lift = banyak * n / (sering[kiri] * sering[(kanan,)])
            nama = f"{', '.join(kiri)} → {kanan}"
            baris[nama] = [banyak / n, conf, lift]
    tabel = pd.DataFrame.from_dict(
        baris, orient="index", columns=["supp", "conf", "lift"]
    )
    return tabel.sort_values("lift", ascending=False, kind="stable")


kecil = buat_aturan(struk, 0.3)
kecil[kecil["conf"] >= 0.7].round(2)
# --8<-- [end:aturan]

# --8<-- [start:toko]
peluang = {
    "air": 0.7,
    "beras": 0.2,
    "gula": 0.15,
    "kecap": 0.08,
    "kopi": 0.3,
    "mi": 0.4,
    "roti": 0.12,
    "sabun": 0.1,
    "selai": 0.02,
    "teh": 0.15,
    "telur": 0.15,
}
pemicu = {"kopi": "gula", "mi": "telur", "roti": "selai"}


def belanja(n: int, rng: np.random.Generator) -> list[set]:
    data: list[set] = []
    while len(data) < n:
        isi = {b for b, p in peluang.items() if rng.random() < p}
        for a, b in pemicu.items():
            if a in isi and rng.random() < 0.6:
                isi.add(b)
        if isi:
            data.append(isi)
    return data


januari = belanja(500, np.random.default_rng(42))
# --8<-- [end:toko]

# --8<-- [start:periksa]
semua, lengkap = 0, {}
for ukuran in range(1, len(peluang) + 1):
    for barang in combinations(sorted(peluang), ukuran):
        semua += 1
        banyak = cacah(barang, januari)
        if banyak / len(januari) >= 0.05:
            lengkap[barang] = banyak

assert apriori(januari, 0.05) == lengkap
print(f"{len(lengkap)} dari {semua} itemset lolos")
# --8<-- [end:periksa]

# --8<-- [start:conf]
aturan = buat_aturan(januari, 0.05)
pasangan = aturan[~aturan.index.str.contains(",")]
urut = pasangan.sort_values("conf", ascending=False, kind="stable")
urut.head(8).round(2)
# --8<-- [end:conf]

# --8<-- [start:lift]
pasangan.head(8).round(2)
# --8<-- [end:lift]


# --8<-- [start:palsu]
def lift_pada(nama: str, data: list[set]) -> float:
    teks, kanan = nama.split(" → ")
    kiri = tuple(teks.split(", "))
    bersama = cacah((*kiri, kanan), data)
    if bersama == 0:
        return 0.0
    conf = bersama / cacah(kiri, data)
    return conf / (cacah((kanan,), data) / len(data))


def tanpa_pola(n: int, rng: np.random.Generator) -> list[set]:
    """Sepuluh barang yang saling bebas."""
    nama = np.array(list("ABCDEFGHIJ"))
    return [set(nama[ada]) for ada in rng.random((n, 10)) < 0.2]


rng = np.random.default_rng(42)
baru = tanpa_pola(12000, rng)
catatan = []
for _ in range(15):
    lama = tanpa_pola(200, rng)
    for minimum in (0.01, 0.05):
        juara = buat_aturan(lama, minimum)["lift"]
        if juara.empty:  # tak ada aturan yang lolos
            continue
        ulang = lift_pada(juara.index[0], baru)
        catatan.append([minimum, juara.iloc[0], ulang])
# --8<-- [end:palsu]

# --8<-- [start:palsu-tabel]
judul = ["support minimum", "lift lama", "lift baru"]
palsu = pd.DataFrame(catatan, columns=judul)
palsu.groupby("support minimum").mean().round(1)
# --8<-- [end:palsu-tabel]

# --8<-- [start:kasir]
kasir = pd.DataFrame(
    {
        "nota": [101, 101, 101, 102, 102],
        "barang": ["Kopi", "gula", "kopi ", "mi", "Telur"],
    }
)
rapi = kasir["barang"].str.strip().str.lower()
keranjang = [set(isi) for _, isi in rapi.groupby(kasir["nota"])]
for isi in keranjang:
    print(sorted(isi))
# --8<-- [end:kasir]
