"""Membaca data: dari CSV yang berantakan ke tabel yang rapi."""

# --8<-- [start:impor]
from io import StringIO

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

# --8<-- [end:impor]
# --8<-- [start:penguin]
penguin = pd.read_csv("data/penguin/penguins.csv")
penguin = penguin.rename(
    columns={
        "species": "spesies",
        "island": "pulau",
        "bill_length_mm": "paruh",
        "bill_depth_mm": "tebal",
        "flipper_length_mm": "sirip",
        "body_mass_g": "massa",
        "sex": "kelamin",
        "year": "tahun",
    }
)
print(penguin.shape)
penguin[["spesies", "paruh", "massa"]].head()
# --8<-- [end:penguin]

# --8<-- [start:periksa]
pd.DataFrame(
    {
        "kosong": penguin.isna().sum(),
        "unik": penguin.nunique(),
    }
)
# --8<-- [end:periksa]

# --8<-- [start:ringkas]
ukuran = ["paruh", "tebal", "sirip", "massa"]
penguin[ukuran].describe().round(1)
# --8<-- [end:ringkas]

# --8<-- [start:pilih]
penguin["kg"] = penguin["massa"] / 1000
berat = penguin["kg"] >= 6
di_biscoe = penguin["pulau"] == "Biscoe"
penguin.loc[berat & di_biscoe, ["spesies", "kg"]]
# --8<-- [end:pilih]

# --8<-- [start:jebakan]
nota = """harga;berat
12.500;1,5
8.000;0,25
"""
keliru = pd.read_csv(StringIO(nota), sep=";")
print(keliru["harga"].tolist())
print(keliru["berat"].tolist())
# --8<-- [end:jebakan]

# --8<-- [start:excel]
betul = pd.read_csv(
    StringIO(nota),
    sep=";",
    decimal=",",
    thousands=".",
)
print(betul["harga"].tolist())
print(betul["berat"].tolist())
# --8<-- [end:excel]

# --8<-- [start:mentah]
berkas = """Kode;Kota ;Saldo;Luas;Tgl Catat
007;Bandung;Rp1.250.000;36,5;03/02/2024
012; bandung;750.000;21;15/02/2024
015;BDG; - ;12,25;01/03/2024
012;Bandung ;750.000;21;15/02/2024
021;Banda  Aceh;2 juta;999;31/04/2024
034;banda aceh;90.000;18.5;2024-05-06
040;?;0;Tidak Tahu;07/05/2024
007;Bandung;1.400.000;36,5;02/06/2024
;;;;
"""
mentah = pd.read_csv(StringIO(berkas), sep=";", dtype=str)
judul = mentah.columns.str.strip().str.lower()
mentah.columns = judul.str.replace(" ", "_")
mentah = mentah.dropna(how="all")
print(*mentah.columns)
# --8<-- [end:mentah]

# --8<-- [start:teks]
PENANDA = ["", "-", "?", "n/a", "tidak tahu"]


def rapikan(kolom: pd.Series) -> pd.Series:
    """Huruf kecil, spasi rapi, penanda jadi NaN."""
    s = kolom.str.lower().str.strip()
    s = s.str.replace(r"\s+", " ", regex=True)
    return s.mask(s.isin(PENANDA))


teks = mentah.apply(rapikan)
teks["kota"] = teks["kota"].replace({"bdg": "bandung"})
teks["kota"].value_counts(dropna=False)
# --8<-- [end:teks]

# --8<-- [start:angka]
POLA = r"-?(\d+|[1-9]\d{0,2}(\.\d{3})+)(,\d+)?"


def ke_angka(kolom: pd.Series) -> pd.Series:
    """Teks rapi berformat Indonesia jadi angka."""
    s = kolom.str.removeprefix("rp").str.strip()
    # --8<-- [start:angka-sah]
    s = s.where(s.str.fullmatch(POLA, na=False))
    # --8<-- [end:angka-sah]
    # --8<-- [start:angka-tukar]
    s = s.str.replace(".", "")
    s = s.str.replace(",", ".")
    # --8<-- [end:angka-tukar]
    return s.astype(float)


# --8<-- [end:angka]
# --8<-- [start:tanggal]
def ke_tanggal(kolom: pd.Series) -> pd.Series:
    """Terima 31/12/2024 dan 2024-12-31."""
    lokal = pd.to_datetime(kolom, format="%d/%m/%Y", errors="coerce")
    iso = pd.to_datetime(kolom, format="%Y-%m-%d", errors="coerce")
    return lokal.fillna(iso)


# --8<-- [end:tanggal]
# --8<-- [start:ubah]
kios = teks.copy()
kios["saldo"] = ke_angka(teks["saldo"])
kios["luas"] = ke_angka(teks["luas"])
kios["tgl_catat"] = ke_tanggal(teks["tgl_catat"])

# --8<-- [start:ubah-gagal]
gagal = kios.isna() & teks.notna()
# --8<-- [end:ubah-gagal]
for nama in kios.columns:
    for isi in teks.loc[gagal[nama], nama]:
        print(f"{nama}: gagal membaca {isi}")
# --8<-- [end:ubah]

# --8<-- [start:ralat]
kios.loc[teks["saldo"] == "2 juta", "saldo"] = 2e6
kios.loc[teks["luas"] == "18.5", "luas"] = 18.5
kios["luas"] = kios["luas"].mask(kios["luas"] == 999)
kios["bulan"] = kios["tgl_catat"].dt.month
# --8<-- [end:ralat]

# --8<-- [start:tambahan]
ongkos = rapikan(pd.Series(["Rp. 5.000,-", "Rp12.500,-"]))
for tambahan in ["rp.", ",-"]:
    ongkos = ongkos.str.replace(tambahan, "")
print(ke_angka(ongkos).tolist())
# --8<-- [end:tambahan]

# --8<-- [start:duplikat]
print("sebelum rapi:", mentah.duplicated().sum())
print("sesudah rapi:", kios.duplicated().sum())
urut = kios.drop_duplicates().sort_values(
    "tgl_catat", na_position="first"
)
bersih = urut.drop_duplicates("kode", keep="last")
bersih.set_index("kode")[["kota", "saldo", "luas"]]
# --8<-- [end:duplikat]


# --8<-- [start:bocor]
def akurasi(tabel: pd.DataFrame, seed: int) -> float:
    X, y = tabel[ukuran], tabel["kelamin"]
    X_latih, X_uji, y_latih, y_uji = train_test_split(
        X, y, random_state=seed
    )
    model = make_pipeline(StandardScaler(), KNeighborsClassifier(1))
    model.fit(X_latih, y_latih)
    return float(model.score(X_uji, y_uji))


tunggal = penguin.dropna()
ganda = pd.concat([tunggal, tunggal])
jujur = np.array([akurasi(tunggal, s) for s in range(15)])
bocor = np.array([akurasi(ganda, s) for s in range(15)])
print(f"tanpa duplikat  {jujur.mean():.2f}")
print(f"dengan duplikat {bocor.mean():.2f}")
# --8<-- [end:bocor]


# --8<-- [start:pagar]
def pagar(x: pd.Series, kali: float = 1.5) -> tuple[float, float]:
    q1, q3 = x.quantile([0.25, 0.75])
    iqr = q3 - q1
    return q1 - kali * iqr, q3 + kali * iqr


omzet = pd.Series([2, 3, 4, 5, 5, 6, 8, 9, 48])
print(*pagar(omzet))
# --8<-- [end:pagar]

# --8<-- [start:daerah]
pdrb = pd.read_csv("data/kabupaten/pdrb_kabupaten.csv")
daerah = pd.DataFrame(
    {
        "kode": pdrb["KDJ"],
        "nama": pdrb["District_name"],
        "wilayah": pdrb["Region"],
        "jiwa": pdrb["POP2017"],
        "per_kapita": pdrb["RGDPPC2017"] / 1000,
    }
)
teratas = daerah.nlargest(5, "per_kapita")
teratas[["nama", "per_kapita"]].round(1)
# --8<-- [end:daerah]

# --8<-- [start:kelompok]
per_wilayah = daerah.groupby("wilayah")["per_kapita"]
rekap = per_wilayah.agg(["size", "mean", "median"])
rekap.round(1)
# --8<-- [end:kelompok]

# --8<-- [start:gambar-kelompok]
fig, ax = plt.subplots()
kelompok = penguin.groupby("spesies")
for (nama, isi), bentuk in zip(kelompok, "o^s"):
    ax.plot(isi["paruh"], isi["tebal"], bentuk, ms=4, label=nama)
ax.set_xlabel("panjang paruh (mm)")
ax.set_ylabel("tebal paruh (mm)")
fig.legend(loc="outside upper center", ncols=3)
plt.show()
# --8<-- [end:gambar-kelompok]

# --8<-- [start:histogram]
ax = penguin["massa"].plot.hist(bins=15)
ax.set(xlabel="massa (gram)", ylabel="banyak penguin")
plt.show()
# --8<-- [end:histogram]

# --8<-- [start:gabung]
sosial = pd.read_csv("data/kerentanan/sovi_data.csv")
sosial = sosial[["DISTRICTCODE", "POVERTY", "POPULATION"]]
sosial.columns = ["kode", "miskin", "jiwa_2"]
gabungan = daerah.merge(
    sosial,
    on="kode",
    how="left",
    validate="one_to_one",
    indicator=True,
)
sendiri = gabungan["_merge"] == "left_only"
gabungan.loc[sendiri, ["kode", "nama", "miskin"]]
# --8<-- [end:gabung]

# --8<-- [start:lewat-nama]
kiri = daerah[["nama", "wilayah"]]
kanan = daerah[["nama", "jiwa"]]
lewat_nama = kiri.merge(kanan, on="nama")
print(len(kiri), "baris menjadi", len(lewat_nama))
# --8<-- [end:lewat-nama]

# --8<-- [start:silang]
rasio = gabungan["jiwa_2"] / gabungan["jiwa"]
janggal = (rasio < 0.5) | (rasio > 2)
gabungan.loc[janggal, ["nama", "jiwa", "jiwa_2"]].round()
# --8<-- [end:silang]
