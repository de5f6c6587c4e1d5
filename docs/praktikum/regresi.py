# %% [markdown]
# # Praktikum Regresi: Menaksir Kemiskinan Daerah
#
# Mengukur kemiskinan memerlukan survei pengeluaran rumah tangga, dan survei itu mahal. Andaikan
# sebuah provinsi belum punya angkanya, tetapi kita tahu jumlah penduduk, keadaan listrik, dan besar
# ekonomi setiap daerahnya. **Seberapa tepat tingkat kemiskinan kabupaten dan kota di sana bisa
# ditaksir dengan model dari provinsi lain?**
#
# Kita memakai ukuran galat dan transformasi log dari Bab
# [Regresi Linear](../regresi/regresi-linear.md), serta pembagian berkelompok dari Bab
# [Lasso dan Rekayasa Fitur](../regresi/lasso-rekayasa-fitur.md).
#
# ## Menggabungkan Dua Tabel { #data }
#
# Tabel pertama berisi indikator sosial. Tabel kedua berisi nama, koordinat, dan produk domestik
# regional bruto (PDRB). Keduanya [digabungkan](../olah-data/membaca-data.md) lewat kode daerah.
# Enam daerah kita keluarkan, sebab kode atau jumlah penduduknya
# [tertukar dalam tabel PDRB](../sumber-data.md#kabupaten).
# Karena sasarannya provinsi baru, data uji kita sisihkan per provinsi, lengkap dengan semua daerahnya.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, clone
from sklearn.compose import TransformedTargetRegressor
from sklearn.dummy import DummyRegressor
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import Lasso, LinearRegression
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import (
    GroupKFold,
    GroupShuffleSplit,
    KFold,
    cross_val_predict,
)
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

# %%
sosial = pd.read_csv("data/kerentanan/sovi_data.csv")
ekonomi = pd.read_csv("data/kabupaten/pdrb_kabupaten.csv")
daerah = sosial.merge(
    ekonomi,
    left_on="DISTRICTCODE",
    right_on="KDJ",
    validate="one_to_one",
)
tertukar = [1808, 1812, 3313, 5107, 5206, 5272]
daerah = daerah[~daerah["KDJ"].isin(tertukar)]
pembagi = GroupShuffleSplit(1, test_size=0.25, random_state=42)
a, b = next(pembagi.split(daerah, groups=daerah["Province"]))
latih, uji = daerah.iloc[a], daerah.iloc[b]
y = latih["POVERTY"].to_numpy()
provinsi = latih["Province"].to_numpy()
for nama, t in [("latih", latih), ("uji", uji)]:
    n = t["Province"].nunique()
    print(f"{nama}: {len(t)} daerah, {n} provinsi")

# %% [markdown]
# Labelnya `POVERTY`, yang kita baca sebagai persentase penduduk miskin. Galatnya bersatuan *poin
# persentase*: menebak 12 untuk daerah yang angkanya 15 berarti meleset 3 poin. Tabel sosial ini tidak
# disertai keterangan kolom, jadi kita hanya memakai kolom yang namanya cukup jelas. Untuk penelitian
# sungguhan, pastikan definisi dan tahunnya pada penerbit data.

# %% alt="Histogram tingkat kemiskinan daerah latih. Sebagian besar di bawah 20 persen, dengan ekor panjang sampai di atas 40 persen." caption="Labelnya selalu positif dan berekor panjang ke kanan."
fig, ax = plt.subplots()
ax.hist(y, bins=range(0, 46, 3), rwidth=0.9)
ax.set(xlabel="Penduduk miskin (%)", ylabel="Banyaknya daerah")
plt.show()

# %% source="no"
assert len(daerah) == len(sosial) - 6, "teks: hanya enam yang keluar"
assert y.min() > 0 and 40 < y.max() < 45, "teks: rentang label"
assert np.mean(y < 20) > 0.75, "teks: kebanyakan di bawah 20"

# %% [markdown]
# ## Menyiapkan Fitur { #fitur }
#
# Jumlah penduduk dan PDRB per kapita berbeda puluhan hingga ratusan kali lipat antardaerah, jadi kita
# ambil logaritmanya. Begitu pula angka buta huruf dan ketiadaan listrik, yang menumpuk di nilai kecil.
# Sisanya adalah akses air leding, ukuran keluarga, dan penanda kota. Dua angka terakhir kode sebuah
# kota bernilai 71 ke atas, dan kita mengambilnya dengan sisa bagi, `% 100`. Di akhir blok, `corrwith`
# menghitung korelasi tiap fitur dengan label.


# %%
def buat_fitur(t: pd.DataFrame) -> pd.DataFrame:
    f = pd.DataFrame(index=t.index)
    f["penduduk"] = np.log(t["POPULATION"])
    f["pdrb"] = np.log(t["RGDPPC2017"])
    f["buta_huruf"] = np.log(t["ILLITERATE"])
    f["tanpa_listrik"] = np.log1p(t["NOELECTRIC"])
    f["leding"] = t["TAPWATER"]
    f["keluarga"] = t["FAMILYSIZE"]
    f["kota"] = t["KDJ"] % 100 > 70
    return f.astype(float)


X = buat_fitur(latih)
X_peta = X.assign(bujur=latih["X"], lintang=latih["Y"])
X.corrwith(latih["POVERTY"]).round(2).to_frame("korelasi")

# %% [markdown]
# `X_peta` menambahkan koordinat. Daerah yang bertetangga sering serupa keadaannya, jadi letak
# tampaknya merupakan fitur yang bagus.
#
# ## Lima Calon, Dua Cara Menilai { #calon }
#
# Galat kita ukur dengan MAE. Tebakan konstan yang MAE-nya terkecil adalah median, jadi itulah
# *baseline*-nya. Lawannya regresi linear dengan label asli dan dengan label log, lalu *random forest*
# tanpa dan dengan koordinat. Tebak dahulu pemenangnya untuk tiap cara membagi data.


# %%
def berlabel_log(model: BaseEstimator) -> BaseEstimator:
    return TransformedTargetRegressor(
        make_pipeline(StandardScaler(), model),
        func=np.log,
        inverse_func=np.exp,
    )


log = berlabel_log(LinearRegression())
hutan = RandomForestRegressor(20, max_features=0.5, random_state=42)
calon = {
    "median": (DummyRegressor(strategy="median"), X),
    "linear": (LinearRegression(), X),
    "log": (log, X),
    "hutan": (hutan, X),
    "hutan+peta": (hutan, X_peta),
}

# %%
per_baris = KFold(5, shuffle=True, random_state=42)
per_provinsi = GroupKFold(5, shuffle=True, random_state=42)
lipatan = list(per_provinsi.split(X, groups=provinsi))
cara = {"acak": per_baris, "provinsi": lipatan}

mae, tebakan = pd.DataFrame(), {}
for nama, (model, F) in calon.items():
    for c, cv in cara.items():
        p = cross_val_predict(model, F.to_numpy(), y, cv=cv)
        mae.loc[nama, c] = mean_absolute_error(y, p)
        tebakan[nama, c] = p
mae.round(2)

# %% source="no"
naik = mae["provinsi"] - mae["acak"]
assert mae["acak"].idxmin() == "hutan+peta", "umum: juara jika acak"
assert mae["provinsi"].idxmin() == "log", "teks: log juara provinsi"
assert naik.idxmax() == "hutan+peta", "teks: paling diuntungkan"
assert naik["hutan+peta"] > 0.5, "teks: naiknya jelas"
assert naik["hutan+peta"] > 0, "umum: lipatan acak terlalu cerah"
assert tebakan["linear", "provinsi"].min() < 0, "teks: ada negatif"

# %% [markdown]
# Pada lipatan acak, hutan berkoordinat menang dengan MAE `{python} mae["acak"].min():.2f`. Ketika
# provinsinya disisihkan utuh, galatnya naik menjadi `{python} mae.loc["hutan+peta", "provinsi"]:.2f`,
# dan regresi berlabel log menjadi juara dengan `{python} mae["provinsi"].min():.2f`. Kali ini, hutan
# berkoordinat paling diuntungkan oleh lipatan acak, sebab di sana koordinat bisa dipakai untuk
# menemukan tetangga yang labelnya sudah diketahui.
#
# Kedua kolom itu sah, tetapi menjawab pertanyaan yang berbeda. Untuk melengkapi beberapa kabupaten yang
# terlewat di tengah provinsi yang sudah disurvei, bacalah kolom pertama. Pertanyaan kita memerlukan
# kolom kedua. Label log juga menjamin taksiran yang positif, sedangkan regresi biasa sempat menebak
# `{python} tebakan["linear", "provinsi"].min():.1f` persen.
#
# Sebelum memilih, lihat [selisih berpasangan](../dasar/evaluasi-model.md#selisih-berpasangan) kedua
# juara itu. Karena sasarannya provinsi baru, selisih itu kita hitung per provinsi.

# %%
r_log = pd.Series(y - tebakan["log", "provinsi"])
r_peta = pd.Series(y - tebakan["hutan+peta", "provinsi"])
selisih = (r_peta.abs() - r_log.abs()).groupby(provinsi).mean()
print(f"rata-rata selisih {selisih.mean():.2f} poin")
print(f"log menang di {(selisih > 0).sum()} dari {len(selisih)}")

# %% source="no"
assert selisih.mean() > 0, "teks: log unggul secara rata-rata"
assert 0.5 < (selisih > 0).mean() < 0.8, "teks: tidak di semua tempat"

# %% [markdown]
# Pada pembagian ini, model log unggul secara rata-rata, tetapi tidak di semua provinsi. Keunggulan itu
# rapuh: jika `random_state` diganti, hutan berkoordinat sering berbalik menang. Temuan yang bertahan
# adalah naiknya galat hutan itu ketika provinsi disisihkan utuh. Kita memilih model log, antara lain
# karena ketujuh bobotnya mudah diperiksa.
#
# ## Di Mana Model Meleset? { #residu }
#
# Residu tidak harus digambar terhadap prediksi. Kita urutkan menurut provinsi, dengan nama seperti
# yang tertulis dalam data. Metode `get_indexer` mencari nomor urut setiap provinsi, yang menjadi letak
# tegak titiknya.

# %% alt="Residu setiap daerah, dikelompokkan per provinsi. Pada provinsi di bagian atas kebanyakan residu positif, dan di bagian bawah kebanyakan negatif." caption="Di kanan garis, kemiskinan lebih tinggi daripada taksiran. Daerah-daerah seprovinsi cenderung meleset ke arah yang sama."
geser = r_log.groupby(provinsi).mean().sort_values()
letak = geser.index.get_indexer(provinsi)
baris = range(len(geser))
fig, ax = plt.subplots(figsize=(4.8, 6.4))
ax.plot(r_log.round(1), letak, "C0.", alpha=0.4, label="daerah")
ax.plot(geser.round(1), baris, "C1D", ms=4, label="rata-rata")
ax.axvline(0, color="gray", linestyle="--")
ax.set_yticks(baris, geser.index)
ax.set(xlabel="Residu (poin)", ylim=(-1, len(geser)))
fig.legend(loc="outside upper center", ncols=2)
plt.show()

# %% source="no"
sisa = r_log - r_log.groupby(provinsi).transform("mean")
assert sisa.abs().mean() < 0.8 * r_log.abs().mean(), "umum: searah"
assert "Aceh" in geser.index[-2:], "teks: Aceh"
assert geser.index[0] == "North Maluku", "teks: Maluku Utara"

# %% [markdown]
# Di Aceh, taksiran rata-rata terlalu rendah `{python} geser["Aceh"]:.1f` poin. Di Maluku Utara,
# taksirannya terlalu tinggi `{python} -geser["North Maluku"]:.1f` poin. Seandainya pergeseran setiap
# provinsi diketahui, MAE akan turun menjadi `{python} sisa.abs().mean():.2f`. Ada sesuatu pada tingkat
# provinsi yang tidak terwakili oleh fitur kita, mungkin biaya hidup atau jenis mata pencaharian. Data ini
# tidak bisa memastikannya.
#
# ## Membuka Provinsi Uji { #uji }

# %%
X_uji = buat_fitur(uji)
y_uji = uji["POVERTY"].to_numpy()
akhir = clone(log).fit(X, y)
taksiran = akhir.predict(X_uji)
meleset = np.abs(y_uji - taksiran)
mae_median = np.abs(y_uji - np.median(y)).mean()
print(f"MAE median {mae_median:.2f}")
print(f"MAE model  {meleset.mean():.2f}")

# %% alt="Diagram pencar kemiskinan sebenarnya terhadap taksiran pada provinsi uji. Titik-titik tersebar lebar di sekitar diagonal, dan hampir semua daerah yang kemiskinannya tinggi berada di atasnya." caption="Titik di atas garis adalah daerah yang lebih miskin daripada taksiran model."
fig, ax = plt.subplots()
ax.plot(taksiran.round(1), y_uji, "C0o", ms=4, alpha=0.6)
ax.plot([0, 40], [0, 40], "--", color="gray")
ax.set(xlabel="Taksiran (%)", ylabel="Sebenarnya (%)")
plt.show()

# %% source="no"
tinggi = y_uji > 20
kurang = (y_uji - taksiran)[tinggi]
assert meleset.mean() < mae_median, "teks: mengalahkan baseline"
assert (kurang > 0).mean() > 0.8, "teks: daerah termiskin terlewat"

# %% [markdown]
# ## Kesimpulan
#
# Pada provinsi yang belum pernah dilihatnya, model meleset rata-rata `{python} meleset.mean():.1f` poin,
# atau `{python} 1 - meleset.mean() / mae_median:.0%` lebih kecil daripada galat *baseline*. Itu cukup
# untuk gambaran kasar, tetapi tidak untuk menggantikan survei.
#
# Dari `{python} tinggi.sum()` daerah uji yang kemiskinannya di atas 20 persen, `{python} (kurang > 0).sum()`
# ditaksir terlalu rendah. Regresi memang menarik taksiran ke tengah ketika fiturnya kurang memberi
# petunjuk, dan label log menekannya lagi ke bawah.
# Jika bantuan dibagi menurut model ini, yang dirugikan justru daerah yang paling membutuhkannya.
# Ingat pula bahwa satu baris mewakili satu daerah: hubungan antardaerah tidak otomatis berlaku bagi
# rumah tangga di dalamnya. Bab [Melaporkan Hasil](../proyek/melaporkan-hasil.md) membahas cara menuliskan
# batas seperti ini.
#
# Sampai di sini, data kita selalu berupa tabel angka dan kategori. Bagian [Teks](../teks/index.md)
# beralih ke kalimat yang ditulis orang.
#
# ## Coba Sendiri
#
# **1. Lebih sedikit fitur.** Ganti regresi dalam `berlabel_log` dengan `Lasso`. Bisakah sebagian fitur
# dibuang tanpa menaikkan MAE pada lipatan per provinsi?

# %% solution="lasso" caption="Pada pembagian ini, setiap kenaikan penalti menambah galat, bahkan sebelum ada fitur yang terbuang. Lasso juga menyusutkan bobot yang berguna. Dengan hanya tujuh fitur, tidak banyak overfitting yang bisa dicegah."
g_lasso = []
for alpha in [0.01, 0.05, 0.1, 0.2]:
    m = berlabel_log(Lasso(alpha))
    p = cross_val_predict(m, X, y, cv=lipatan)
    w = m.fit(X, y).regressor_[-1].coef_
    g_lasso.append(mean_absolute_error(y, p))
    print(f"{alpha:4}: {(w != 0).sum()} fitur, MAE {g_lasso[-1]:.2f}")

# %% source="no"
assert g_lasso == sorted(g_lasso), "teks: galat terus naik"
assert g_lasso[0] > mae.loc["log", "provinsi"], "teks: sejak awal"

# %% [markdown]
# **2. Survei kecil.** Anggaran cukup untuk menyurvei tiga daerah di setiap provinsi baru. Pakai rata-rata
# residu ketiganya (`r_log`) untuk mengoreksi daerah lain di provinsi itu. Nilailah hanya pada daerah yang
# tidak disurvei, dan ulangi undiannya.

# %% solution="survei" caption="Tiga daerah sudah memberi petunjuk tentang pergeseran provinsinya. Sedikit label dari tempat baru bisa lebih berguna daripada mengganti model."
rng = np.random.default_rng(42)
turun = []
for _ in range(20):
    tanpa, dengan = [], []
    for _, r in r_log.groupby(provinsi):
        r_acak = rng.permutation(r.to_numpy())
        survei, lain = r_acak[:3], r_acak[3:]
        tanpa.extend(np.abs(lain))
        dengan.extend(np.abs(lain - survei.mean()))
    turun.append(np.mean(tanpa) - np.mean(dengan))
print(f"MAE turun {np.mean(turun):.2f} poin")
print(f"membaik pada {np.sum(np.array(turun) > 0)} dari 20")

# %% source="no"
assert np.mean(turun) > 0, "umum: survei kecil menolong"

# %% [markdown]
# **3. Seandainya memilih hutan.** Nilailah hutan berkoordinat pada provinsi uji. Jika hasilnya lebih baik,
# bolehkah kita berganti model dan melaporkan angka itu?

# %% solution="hutan" caption="Pada provinsi uji ini, hutan justru lebih baik. Peringkat kedua model bergantung pada provinsi yang terundi. Laporkan keduanya beserta urutan kerjanya; memilih pemenang setelah melihat data uji membuat angkanya terlalu optimistis."
uji_peta = X_uji.assign(bujur=uji["X"], lintang=uji["Y"])
p = clone(hutan).fit(X_peta, y).predict(uji_peta)
mae_hutan = mean_absolute_error(y_uji, p)
print(f"log        {meleset.mean():.2f}")
print(f"hutan+peta {mae_hutan:.2f}")

# %% source="no"
assert mae_hutan < meleset.mean(), "teks: hutan lebih baik"

# %% [markdown]
# **4. Galat per penduduk.** MAE kita menganggap semua daerah sama penting. Hitung ulang galat validasi
# model log dengan jumlah penduduk sebagai `sample_weight`, yaitu bobot tiap baris dalam
# [rata-rata tertimbang](../bekal.md#sigma). Mengapa angkanya berubah?

# %% solution="penduduk" caption="Galat tertimbang lebih kecil, karena model lebih tepat di daerah berpenduduk banyak. Angka ini menjawab pertanyaan lain, dan bisa menutupi kegagalan di daerah berpenduduk sedikit."
p = tebakan["log", "provinsi"]
jiwa = latih["POPULATION"]
tertimbang = mean_absolute_error(y, p, sample_weight=jiwa)
print(f"per daerah   {mean_absolute_error(y, p):.2f}")
print(f"per penduduk {tertimbang:.2f}")

# %% source="no"
assert tertimbang < mae.loc["log", "provinsi"], "teks: lebih kecil"

# %% [markdown]
# ## Referensi Resmi
#
# - [Cross-validation](https://scikit-learn.org/stable/modules/cross_validation.html): pembagian data
#   berkelompok dalam scikit-learn.
# - [`TransformedTargetRegressor`](https://scikit-learn.org/stable/modules/generated/sklearn.compose.TransformedTargetRegressor.html):
#   melatih dengan label yang diubah skalanya.
#
# Indikator sosial berasal dari paket R naspaclust karya Nasution, Kurniawan, dan Caraka. Data PDRB dan
# koordinat disusun oleh QuaRCS Lab. Lisensinya tercantum di [Sumber Data](../sumber-data.md).
