# %% [markdown]
# # Praktikum Dasar: Memperkirakan Perkembangan Diabetes
#
# Seorang pasien diabetes diperiksa hari ini. Usianya dicatat, berat badan dan tekanan darahnya
# diukur, lalu darahnya dibawa ke laboratorium. **Seberapa tepat kita bisa memperkirakan keadaan
# penyakitnya setahun lagi, dan apakah model yang lebih rumit membantu?**
#
# Kali ini datanya berasal dari pasien sungguhan, jadi tidak ada pola sejati yang bisa kita
# intip. Bekal kita adalah validasi silang dan `Pipeline` dari Bab
# [Evaluasi Model](../dasar/evaluasi-model.md), regresi dan regularisasi dari Bab
# [Overfitting dan Underfitting](../dasar/overfitting-underfitting.md), serta cara membaca galat
# dari Bab [Bias-Variance Tradeoff](../dasar/bias-variance-tradeoff.md). Agar bisa ikut mengubah
# kodenya, siapkan komputer Anda dengan panduan [Menjalankan Contoh Sendiri](../menjalankan.md).
# Kode Python yang asing bisa Anda cari di halaman [Bekal](../bekal.md).
#
# ## Mengenal Data
#
# Kita memakai data diabetes yang disertakan dalam scikit-learn. Sumbernya adalah makalah Bradley
# Efron, Trevor Hastie, Iain Johnstone, dan Robert Tibshirani, "Least Angle Regression" (*Annals
# of Statistics*, 2004); lihat juga [Sumber Data](../sumber-data.md).

# %%
import matplotlib.pyplot as plt
import numpy as np
from sklearn.base import BaseEstimator
from sklearn.datasets import load_diabetes
from sklearn.dummy import DummyClassifier, DummyRegressor
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import (
    GridSearchCV,
    KFold,
    cross_val_score,
    learning_curve,
    train_test_split,
)
from sklearn.neighbors import NearestCentroid
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

# %%
X, y = load_diabetes(return_X_y=True, scaled=False)
X_latih, X_uji, y_latih, y_uji = train_test_split(
    X, y, test_size=0.25, random_state=42
)
print(f"{len(y)} pasien, {X.shape[1]} fitur")
print(f"{len(y_latih)} latih, {len(y_uji)} uji")
print(f"label latih: {y_latih.min():.0f} s.d. {y_latih.max():.0f}")

# %% [markdown]
# Empat kolom pertama berisi usia, jenis kelamin, indeks massa tubuh (IMT), dan tekanan darah
# rata-rata. Enam sisanya adalah hasil tes darah, antara lain kolesterol dan gula darah. Labelnya
# berupa skor perkembangan penyakit setahun kemudian. Karena label itu bilangan, tugas kita adalah
# regresi.
#
# Dengan `scaled=False`, kita meminta fitur dalam satuan aslinya. Versi bawaannya sudah diskalakan
# memakai semua pasien, termasuk yang akan menjadi data uji. Data uji sengaja kita sisihkan
# sebelum menggambar apa pun, sebab gambar juga bisa memengaruhi pilihan model.

# %% alt="Diagram pencar IMT terhadap skor penyakit. Titik-titiknya membentuk awan lebar yang naik ke kanan." caption="Skor cenderung naik bersama IMT, tetapi pasien dengan IMT serupa bisa berbeda jauh."
imt = X_latih[:, 2]
fig, ax = plt.subplots()
ax.scatter(imt, y_latih, s=14, alpha=0.6)
ax.set(xlabel="Indeks massa tubuh", ylabel="Skor setahun kemudian")
plt.show()

# %% source="no"
serupa = y_latih[(imt >= 25) & (imt <= 26)]
assert np.polyfit(imt, y_latih, 1)[0] > 0, "umum: skor naik bersama IMT"
assert np.ptp(serupa) > np.ptp(y_latih) / 2, (
    "umum: IMT serupa, skor jauh"
)

# %% [markdown]
# Polanya ada, tetapi kabur. Di antara pasien dengan IMT 25 sampai 26 saja, skornya merentang dari
# `{python} serupa.min():.0f` sampai `{python} serupa.max():.0f`. Mungkin fitur lain bisa
# menjelaskan perbedaan itu.
#
# ## Mulai dari yang Sederhana
#
# Tetapkan dahulu alat ukurnya. MSE bersatuan "poin kuadrat", yang sulit dibayangkan, jadi kita
# ambil akarnya. Hasilnya disebut **RMSE** (*root mean squared error*): ukuran seberapa jauh
# prediksi biasanya meleset, dalam satuan yang sama dengan label.
#
# $$
# \text{RMSE} = \sqrt{\frac{1}{n} \sum_{i=1}^{n} (y_i - \hat{y}_i)^2}
# $$
#
# *Baseline* untuk regresi adalah `DummyRegressor`, yang selalu menebak rata-rata label latih.
# Lawannya adalah tiga model regresi linear: dengan IMT saja, dengan empat fitur yang tidak
# memerlukan tes darah, dan dengan semua fitur. Keempat model itu dinilai pada lima lipatan yang
# sama. Dalam kode, anotasi `BaseEstimator` berarti model scikit-learn apa pun, dan indeks
# `[:, [2]]` mengambil kolom IMT sebagai tabel satu kolom.

# %%
lipatan = KFold(n_splits=5, shuffle=True, random_state=42)
ukuran = "neg_root_mean_squared_error"


def nilai(model: BaseEstimator, fitur: np.ndarray) -> np.ndarray:
    """RMSE validasi pada setiap lipatan."""
    return -cross_val_score(
        model, fitur, y_latih, cv=lipatan, scoring=ukuran
    )


rmse = {
    "baseline": nilai(DummyRegressor(), X_latih),
    "IMT saja": nilai(LinearRegression(), X_latih[:, [2]]),
    "tanpa darah": nilai(LinearRegression(), X_latih[:, :4]),
    "semua fitur": nilai(LinearRegression(), X_latih),
}
for nama, galat in rmse.items():
    print(f"{nama:12} {galat.mean():.1f} ± {galat.std():.1f}")

# %% source="no"
dasar, satu, empat, semua = rmse.values()
urutan = [galat.mean() for galat in rmse.values()]
assert np.all(np.diff(urutan) < 0), (
    "umum: galat turun di setiap langkah"
)
assert np.argmin(np.diff(urutan)) == 0, (
    "umum: IMT memberi turun terbesar"
)
assert (empat - semua).mean() > 2, "umum: tes darah membantu"

# %% [markdown]
# Seperti MSE, RMSE dilaporkan scikit-learn sebagai bilangan negatif, jadi tandanya kita balik.
# Angka setelah ± adalah simpangan baku antarlipatan.
#
# Penurunan terbesar terjadi pada langkah pertama: IMT saja sudah memangkas RMSE dari
# `{python} dasar.mean():.1f` menjadi `{python} satu.mean():.1f`. Menambahkan tes darah
# menurunkannya dari `{python} empat.mean():.1f` menjadi `{python} semua.mean():.1f`. Karena
# lipatannya sama, kita bisa membaca
# [selisih berpasangan](../dasar/evaluasi-model.md#selisih-berpasangan): rata-ratanya
# `{python} (empat - semua).mean():.1f` poin, dan tes darah menang di
# `{python} (semua < empat).sum()` dari 5 lipatan. Untuk data ini, tes darah kita pertahankan.
#
# ## Apakah Model yang Lebih Rumit Membantu?
#
# Regresi linear menganggap setiap fitur bekerja sendiri-sendiri. Bagaimana jika tekanan darah
# tinggi lebih berbahaya pada pasien yang IMT-nya juga tinggi? Fitur polinomial bisa menangkapnya.
# Derajat 2 menambahkan kuadrat setiap fitur dan hasil kali setiap pasangan fitur; derajat 3
# menambahkan lagi hasil kali tiga fitur.


# %%
def polinomial(derajat: int) -> Pipeline:
    return make_pipeline(
        StandardScaler(),
        PolynomialFeatures(derajat, include_bias=False),
        StandardScaler(),
        Ridge(alpha=1),
    )


hasil = {}
for derajat in [1, 2, 3]:
    model = polinomial(derajat).fit(X_latih, y_latih)
    latih = root_mean_squared_error(y_latih, model.predict(X_latih))
    validasi = nilai(model, X_latih).mean()
    hasil[derajat] = (latih, validasi)
    print(f"derajat {derajat}: {model[-1].coef_.size} bobot")
    print(f"  latih {latih:.1f}, validasi {validasi:.1f}")

# %% source="no"
g_latih, g_validasi = np.array(list(hasil.values())).T
n_bobot = model[-1].coef_.size
n_lipatan = min(len(i) for i, _ in lipatan.split(X_latih))
assert np.all(np.diff(g_latih) < 0), "umum: galat latih terus turun"
assert np.all(np.diff(g_validasi) > 0), (
    "umum: galat validasi terus naik"
)
assert g_validasi[-1] > dasar.mean(), (
    "umum: derajat 3 kalah dari baseline"
)
assert n_bobot > n_lipatan + 1, (
    "umum: bobot lebih banyak daripada pasien"
)

# %% [markdown]
# `StandardScaler` muncul dua kali. Yang pertama menyetarakan fitur asli sebelum dikalikan, dan yang
# kedua menyetarakan kolom-kolom baru agar *ridge* menekan semua bobot dengan adil. Keduanya berada
# di dalam `Pipeline`, jadi tidak pernah belajar dari lipatan validasi.
#
# Galat latih terus turun, sedangkan galat validasi terus naik: *overfitting*. Derajat 3 bahkan
# kalah dari *baseline*. Model itu harus menentukan `{python} n_bobot` bobot, padahal pada setiap
# putaran validasi silang data untuk belajarnya hanya sekitar `{python} n_lipatan` pasien.
#
# Namun, pertandingannya belum adil. Model berkapasitas besar memerlukan regularisasi lebih kuat,
# dan kita baru mencoba $\alpha = 1$. Mari cari derajat dan $\alpha$ sekaligus.

# %%
daftar_alpha = [1, 10, 100, 1000, 10000]
kisi = {
    "polynomialfeatures__degree": [1, 2, 3],
    "ridge__alpha": daftar_alpha,
}
cari = GridSearchCV(polinomial(1), kisi, cv=lipatan, scoring=ukuran)
cari.fit(X_latih, y_latih)

# Satu baris per derajat, satu kolom per alpha.
tabel = -cari.cv_results_["mean_test_score"].reshape(3, -1)
for derajat in [1, 2, 3]:
    baris = tabel[derajat - 1]
    alpha = daftar_alpha[baris.argmin()]
    print(f"derajat {derajat}: {baris.min():.1f} (alpha {alpha})")

# %% alt="Tiga kurva RMSE validasi terhadap alpha, satu untuk setiap derajat, dengan garis mendatar untuk baseline." caption="Derajat yang lebih tinggi cenderung memerlukan alpha yang lebih besar. Pada pembagian ini, derajat 1 tetap mencapai galat terendah."
fig, ax = plt.subplots()
for derajat, gaya in [(1, "o-"), (2, "^-"), (3, "s-")]:
    label = f"derajat {derajat}"
    ax.plot(daftar_alpha, tabel[derajat - 1], gaya, label=label)
acuan = rmse["baseline"].mean()
ax.axhline(acuan, color="gray", linestyle="--", label="baseline")
ax.set(xscale="log", xlabel="alpha", ylabel="RMSE validasi")
fig.legend(loc="outside upper center", ncols=2)
plt.show()

# %% source="no"
terbaik = tabel.argmin(axis=1)
assert terbaik[0] < terbaik[1:].min(), "teks: alpha terbaik lebih besar"
assert terbaik[0] < terbaik[1:].mean(), "umum: cenderung lebih besar"
assert tabel[0].min() < tabel.min() + 1, "teks: rumit tak menolong"
assert tabel[0].min() < 1.05 * tabel.min(), (
    "umum: kalaupun kalah, hanya beberapa persen"
)
assert list(cari.best_params_.values()) == [1, 1], (
    "teks: derajat 1 menang"
)
assert tabel[2].min() < acuan < tabel[2, 0], "umum: derajat 3 tertolong"
assert abs(tabel.min() - semua.mean()) < 0.5, (
    "teks: setara regresi linear"
)
assert np.all(tabel[:, -1] > tabel[:, -2]), (
    "umum: di kanan semuanya naik"
)
assert np.all(tabel[:, -1] < acuan), (
    "teks: mendekati baseline dari bawah"
)

# %% [markdown]
# Skor semua kombinasi kita ambil dari `cv_results_`, lalu kita susun menjadi tabel dengan
# `reshape`. Sumbu mendatar grafiknya [logaritmik](../bekal.md#logaritma): setiap langkah ke kanan
# berarti $\alpha$ sepuluh kali lipat.
#
# Regularisasi menyelamatkan derajat 3: RMSE-nya turun dari `{python} tabel[2, 0]:.1f` menjadi
# `{python} tabel[2].min():.1f`. Di ujung kanan, bobot ditekan begitu keras sehingga ketiga kurva
# naik menuju *baseline*. Itulah sisi *underfitting*.
#
# Setelah semua diberi kesempatan, pilihan `GridSearchCV` jatuh pada derajat 1 dengan $\alpha$
# terkecil, yang hasilnya praktis sama dengan regresi linear biasa. Pada pembagian lain, $\alpha$
# pilihannya bisa berbeda, tetapi derajat 1 biasanya tetap menang. Kalaupun derajat yang lebih
# tinggi sesekali unggul, RMSE-nya paling-paling hanya beberapa persen lebih rendah. Jadi, pada data
# ini kerumitan tambahan tidak memberi keuntungan yang dapat diandalkan.
#
# ## Perlukah Menambah Pasien?
#
# Mengumpulkan data medis itu mahal. Sebelum mengusulkannya, lihat kurva pembelajaran. Kita bandingkan
# derajat 1 dengan derajat 2, sama-sama pada $\alpha = 1$. Jika diisi pecahan, `train_sizes`
# menyatakan porsi data yang dipakai untuk belajar.

# %% alt="Dua panel kurva pembelajaran. Pada derajat 1, kurva latih dan validasi hampir bertemu. Pada derajat 2, keduanya masih terpisah lebar." caption="Celah derajat 1 sudah sempit. Derajat 2 masih membutuhkan lebih banyak pasien."
celah = {}
fig, panel = plt.subplots(
    2, 1, figsize=(4.8, 5.2), sharex=True, sharey=True
)
for derajat in [1, 2]:
    ax = panel[derajat - 1]
    n, latih, validasi = learning_curve(
        polinomial(derajat),
        X_latih,
        y_latih,
        train_sizes=np.linspace(0.2, 1, 5),
        cv=lipatan,
        scoring=ukuran,
    )
    latih, validasi = -latih.mean(axis=1), -validasi.mean(axis=1)
    celah[derajat] = validasi[-1] - latih[-1]
    ax.plot(n, latih, "o--", label="latih")
    ax.plot(n, validasi, "^-", label="validasi")
    ax.set(title=f"Derajat {derajat}", ylabel="RMSE")
panel[0].legend(ncols=2)
panel[1].set_xlabel("Banyaknya pasien untuk melatih")
plt.show()

# %% source="no"
assert 0 < celah[1] < 0.1 * semua.mean(), "umum: celah derajat 1 sempit"
assert celah[2] > 2 * celah[1], "umum: celah derajat 2 jauh lebih lebar"
assert validasi[-1] < validasi[2], "umum: derajat 2 masih membaik"

# %% [markdown]
# Pada derajat 1, celah antara galat latih dan galat validasi tinggal `{python} celah[1]:.1f` poin.
# Variansnya sudah kecil, jadi tambahan pasien hanya akan sedikit menolong. Sisa galatnya terutama
# berasal dari bias dan derau. Tidak seperti dalam simulasi, keduanya tidak bisa kita pisahkan
# karena pola sejatinya tidak diketahui.
#
# Pada derajat 2, celahnya masih `{python} celah[2]:.1f` poin dan galat validasinya masih menurun.
# Dengan data yang jauh lebih banyak, model ini mungkin menyusul. Jadi, temuan kita hanya berlaku
# untuk data sebanyak ini; kita belum membuktikan bahwa penyakitnya berkembang secara linear.
#
# ## Membuka Data Uji
#
# Semua keputusan sudah diambil, dan `GridSearchCV` sudah melatih ulang model pilihannya pada
# seluruh data latih. Sekarang barulah data uji boleh dipakai.

# %%
prediksi = cari.predict(X_uji)
tebakan = DummyRegressor().fit(X_latih, y_latih).predict(X_uji)
rmse_uji = root_mean_squared_error(y_uji, prediksi)
rmse_tebakan = root_mean_squared_error(y_uji, tebakan)
print(f"RMSE uji baseline: {rmse_tebakan:.1f}")
print(f"RMSE uji model   : {rmse_uji:.1f}")

# %% alt="Diagram pencar skor prediksi terhadap skor sebenarnya pada data uji. Titik-titiknya tersebar lebar di sekitar garis diagonal." caption="Jarak vertikal sebuah titik ke garis putus-putus adalah besar residu pasien itu."
fig, ax = plt.subplots()
ax.scatter(prediksi, y_uji, s=16, alpha=0.7)
ax.plot(
    [25, 325], [25, 325], "--", color="gray", label="prediksi tepat"
)
ax.set(xlabel="Skor prediksi", ylabel="Skor sebenarnya")
ax.legend(loc="upper left")
plt.show()

# %% source="no"
meleset = np.abs(y_uji - prediksi)
kolom_cv = [f"split{k}_test_score" for k in range(5)]
semua_cv = np.array([cari.cv_results_[k] for k in kolom_cv])
per_lipatan = -semua_cv[:, cari.best_index_]
assert rmse_uji < rmse_tebakan, "umum: model mengalahkan baseline"
assert rmse_uji < tabel.min(), (
    "teks: RMSE uji di bawah rata-rata validasi"
)
assert rmse_uji > 0.9 * tabel.min(), "teks: selisihnya hanya sedikit"
assert per_lipatan.min() < rmse_uji, "teks: masih dalam rentang lipatan"

# %% [markdown]
# RMSE ujinya `{python} rmse_uji:.1f`, sedikit di bawah rata-rata validasi
# (`{python} tabel.min():.1f`). Jangan buru-buru senang: RMSE kelima lipatan model ini pun berkisar
# dari `{python} per_lipatan.min():.1f` sampai `{python} per_lipatan.max():.1f`. Selisih sebesar
# itu wajar muncul hanya karena pasien yang dinilai berbeda.
#
# ## Kesimpulan
#
# Pemeriksaan hari ini memang memuat petunjuk tentang keadaan setahun lagi. Pada pasien yang belum
# pernah dilihatnya, model linear menghasilkan RMSE yang `{python} 1 - rmse_uji / rmse_tebakan:.0%`
# lebih rendah daripada RMSE *baseline*. Fitur polinomial tidak terbukti memperbaikinya, sekalipun
# regularisasinya disetel.
#
# Untuk pasien perorangan, prediksinya masih kasar: pada `{python} (meleset > 50).sum()` dari
# `{python} len(y_uji)` pasien uji, prediksi meleset lebih dari 50 poin. Model ini hanya bahan
# belajar, bukan alat untuk mengambil keputusan medis. Untuk memperbaikinya, pengukuran jenis baru
# lebih layak dicoba daripada derajat yang lebih tinggi.
#
# Urutan kerja ini bisa Anda bawa ke data apa pun: sisihkan data uji, ukur *baseline*, mulai dari
# model sederhana, lalu tambah kerumitannya hanya jika manfaatnya terbukti. Di Bagian
# [Klasifikasi](../klasifikasi/index.md), kita memakainya untuk model yang menebak kelas.
# Regresi dilanjutkan di Bagian [Regresi](../regresi/index.md).
#
# ## Coba Sendiri
#
# Tuliskan dugaan Anda sebelum menjalankan setiap percobaan.
#
# **1. Satu tes darah saja.** Klinik hanya sanggup membayar satu dari enam tes. Panggil `nilai`
# dengan `X_latih[:, [0, 1, 2, 3, j]]` untuk `j` dari 4 sampai 9. Tes mana yang Anda pilih, dan
# seberapa dekat hasilnya dengan model lengkap?

# %% solution="satu-tes" caption="Kolom 8, yang menurut keterangan datanya mungkin logaritma kadar trigliserida, memberi RMSE `{python} per_tes[8].mean():.1f`, dekat dengan `{python} rmse['semua fitur'].mean():.1f` milik model lengkap. Satu tes itu sudah memberikan lebih dari separuh manfaat keenam tes. Pada pembagian ini, kolom 6 (kolesterol HDL) hampir sama baiknya, tetapi pada pembagian lain biasanya tertinggal lebih jauh."
per_tes = {}
for j in range(4, 10):
    kolom = X_latih[:, [0, 1, 2, 3, j]]
    per_tes[j] = nilai(LinearRegression(), kolom)
    print(f"kolom {j}: {per_tes[j].mean():.1f}")

# %% source="no"
assert min(per_tes, key=lambda k: per_tes[k].mean()) == 8, (
    "umum: kolom 8"
)
manfaat = (empat - per_tes[8]).mean() / (empat - semua).mean()
assert manfaat > 0.5, "umum: lebih dari separuh manfaat"
assert (per_tes[6] - per_tes[8]).mean() < 0.5, (
    "teks: kolom 6 hampir sama"
)

# %% [markdown]
# **2. Pembagian lain.** Bagi ulang `X` dan `y` dengan `random_state` 0 sampai 9. Pada tiap pembagian,
# latih derajat 1 ($\alpha = 1$) dan derajat 2 ($\alpha = 100$); setelan model bisa diganti dengan
# `set_params(ridge__alpha=100)`. Seberapa lebar rentang RMSE ujinya? Apa yang ditunjukkan selisih
# berpasangannya?

# %% solution="pembagian" caption="Pada data ini, derajat 1 menang `{python} (beda > 0).sum()` dari 10 kali dengan rata-rata selisih `{python} beda.mean():.1f` poin. Rentang RMSE dari kesepuluh pembagian jauh lebih lebar daripada selisih itu, sehingga dua model hanya boleh dibandingkan pada pembagian yang sama. Percobaan ini untuk belajar: jangan memilih pembagian yang nilainya paling bagus untuk dilaporkan."
uji = np.zeros((10, 2))
for seed in range(10):
    X_l, X_u, y_l, y_u = train_test_split(
        X, y, test_size=0.25, random_state=seed
    )
    for j, alpha in enumerate([1, 100]):
        calon = polinomial(j + 1).set_params(ridge__alpha=alpha)
        ramalan = calon.fit(X_l, y_l).predict(X_u)
        uji[seed, j] = root_mean_squared_error(y_u, ramalan)

beda = uji[:, 1] - uji[:, 0]
print(f"derajat 1: {uji[:, 0].min():.1f} s.d. {uji[:, 0].max():.1f}")
print(f"rata-rata selisih: {beda.mean():.1f}")
print(f"derajat 1 menang {(beda > 0).sum()} dari 10")

# %% source="no"
assert np.ptp(uji[:, 0]) > 2 * abs(beda.mean()), "umum: pembagian"

# %% [markdown]
# **3. Fitur palsu.** Tempelkan 100 kolom bilangan acak ke `X_latih` dengan `np.hstack`. Apa yang
# terjadi pada galat latih dan galat validasi regresi linear? Bisakah *ridge* menolong?

# %% solution="fitur-palsu" caption="Tanpa penalti (alpha 0), galat latih turun dari `{python} hasil[1][0]:.1f` karena kolom acak membantu menghafal, sedangkan galat validasi naik dari `{python} hasil[1][1]:.1f`. Ridge memulihkan sebagian, tetapi tidak semuanya, sebab bobot fitur yang berguna ikut ditekan."
rng = np.random.default_rng(42)
palsu = rng.normal(size=(len(X_latih), 100))
X_palsu = np.hstack([X_latih, palsu])

hasil_palsu = {}
print("alpha  latih  validasi")
for alpha in [0, 100, 1000]:
    calon = make_pipeline(StandardScaler(), Ridge(alpha=alpha))
    ramalan = calon.fit(X_palsu, y_latih).predict(X_palsu)
    a = root_mean_squared_error(y_latih, ramalan)
    b = nilai(calon, X_palsu).mean()
    hasil_palsu[alpha] = (a, b)
    print(f"{alpha:5}{a:7.1f}{b:10.1f}")

# %% source="no"
assert hasil_palsu[0][0] < hasil[1][0], "umum: galat latih turun"
pulih = hasil[1][1] < hasil_palsu[100][1] < hasil_palsu[0][1]
assert pulih, "umum: ridge memulihkan sebagian"

# %% [markdown]
# **4. Ubah menjadi klasifikasi.** Buat label `y_latih > 200`, lalu nilailah `NearestCentroid` yang
# didahului penskalaan. Bandingkan akurasi dan *recall*-nya dengan `DummyClassifier`.

# %% solution="klasifikasi" caption="Hanya `{python} parah.mean():.0%` pasien latih yang skornya di atas 200, jadi akurasi baseline sudah tinggi walaupun recall-nya nol. Akurasi kedua model tidak terpaut jauh. Perbedaannya baru tampak pada recall: pusat terdekat menemukan sebagian besar pasien itu."
parah = (y_latih > 200).astype(int)
peserta = {
    "baseline": DummyClassifier(strategy="most_frequent"),
    "pusat": make_pipeline(StandardScaler(), NearestCentroid()),
}
rapor = {}
for nama, calon in peserta.items():
    for metrik in ["accuracy", "recall"]:
        skor = cross_val_score(
            calon, X_latih, parah, cv=lipatan, scoring=metrik
        )
        rapor[nama, metrik] = skor.mean()
        print(f"{nama:9}{metrik:9}{skor.mean():.2f}")

# %% source="no"
terpaut = rapor["pusat", "accuracy"] - rapor["baseline", "accuracy"]
assert abs(terpaut) < 0.12, "umum: akurasi tidak terpaut jauh"
assert rapor["baseline", "recall"] == 0, "umum: recall baseline nol"
assert rapor["pusat", "recall"] > 0.6, "umum: sebagian besar ditemukan"

# %% [markdown]
# ## Referensi Resmi
#
# - Efron, B., Hastie, T., Johnstone, I., dan Tibshirani, R. (2004). *Least angle regression*.
#   *Annals of Statistics*, 407–499. Sumber data diabetes.
# - [Toy datasets](https://scikit-learn.org/stable/datasets/toy_dataset.html): keterangan setiap
#   kolom data diabetes dan sumbernya.
# - [Validation curves](https://scikit-learn.org/stable/modules/learning_curve.html): kurva
#   validasi dan kurva pembelajaran.
# - [Tuning the hyper-parameters of an estimator](https://scikit-learn.org/stable/modules/grid_search.html):
#   cara kerja `GridSearchCV`.
