# %% [markdown]
# # Praktikum Ensemble: Membandingkan Dua Belas Model
#
# Sebuah laboratorium memakai regresi logistik untuk membantu membedakan tumor payudara yang ganas
# dari yang jinak. Seorang rekan mengusulkan menggantinya dengan *ensemble* karena "*ensemble* pasti
# lebih akurat". **Adakah model yang sungguh lebih baik daripada regresi logistik pada data ini?**
#
# Bab [Voting dan Stacking](../ensemble/voting-stacking.md#apakah-gabungannya-sepadan) sudah memberi
# petunjuk: gabungan menang tipis pada data kredit, tetapi tidak pada data tumor ini. Namun, di sana
# SVM, *random forest*, dan *boosting* belum dicoba pada data tumor. Sekarang model-model
# klasifikasi yang sudah kita pelajari diadu sekaligus. Menyusun peringkatnya mudah. Tantangan
# barunya adalah memutuskan selisih mana yang boleh dipercaya ketika datanya hanya satu.
#
# ## Data dan Aturan Main
#
# Datanya adalah *Breast Cancer Wisconsin (Diagnostic)* karya William H. Wolberg, W. Nick Street,
# dan Olvi L. Mangasarian (1995) dari UCI Machine Learning Repository, yang disertakan dalam
# scikit-learn. Fiturnya menggambarkan inti sel pada citra sampel tumor, misalnya jari-jari,
# tekstur, dan kecekungannya. Kita memakainya untuk belajar, bukan untuk mendiagnosis.

# %%
import matplotlib.pyplot as plt
import numpy as np
from scipy import stats
from sklearn.datasets import load_breast_cancer, make_moons
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import (
    BaggingClassifier,
    GradientBoostingClassifier,
    HistGradientBoostingClassifier,
    RandomForestClassifier,
    StackingClassifier,
    VotingClassifier,
)
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import balanced_accuracy_score
from sklearn.model_selection import (
    GridSearchCV,
    RepeatedStratifiedKFold,
    cross_val_score,
)
from sklearn.neighbors import KNeighborsClassifier, NearestCentroid
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

# %%
X, y = load_breast_cancer(return_X_y=True)
y = 1 - y  # aslinya 0 = ganas; kini 1 = ganas
print(f"{len(y)} sampel, {X.shape[1]} fitur")
print(f"{y.sum()} ganas, {len(y) - y.sum()} jinak")

# %% [markdown]
# Aturannya kita tetapkan sebelum melihat skor supaya kita tidak tergoda menyesuaikannya dengan
# hasil.
#
# 1. **Metriknya akurasi seimbang,** yaitu rata-rata *recall* kedua kelas (Bab
#    [Evaluasi Model](../dasar/evaluasi-model.md#presisi-dan-recall)), karena kelasnya tidak
#    seimbang.
# 2. **Pembandingnya regresi logistik,** model yang sudah dipakai laboratorium.
# 3. **Lipatannya sama untuk semua model,** agar tidak ada yang kebagian soal lebih mudah. *Seed*
#    model berganti pada setiap lipatan.
# 4. **Tidak ada penyetelan.** Setelan setiap model ditetapkan di muka. Jika kita menyetelnya pada
#    lipatan yang juga dipakai untuk menilai, skornya akan terlalu optimistis.
#
# ## Para Peserta
#
# Enam peserta pertama adalah *baseline* dan model tunggal. Model yang peka terhadap skala mendapat
# `StandardScaler` di dalam `Pipeline`, sehingga penskalaannya hanya belajar dari bagian latih pada
# setiap putaran. Pohon tidak memerlukannya.


# %%
def model_tunggal(seed: int) -> dict:
    return {
        "baseline": DummyClassifier(),
        "pusat terdekat": make_pipeline(
            StandardScaler(), NearestCentroid()
        ),
        "logistik": make_pipeline(
            StandardScaler(), LogisticRegression()
        ),
        "k-NN": make_pipeline(StandardScaler(), KNeighborsClassifier()),
        "pohon": DecisionTreeClassifier(random_state=seed),
        "SVM": make_pipeline(StandardScaler(), SVC()),
    }


# %% [markdown]
# Enam berikutnya adalah *ensemble* dari Bab
# [Bagging dan Random Forest](../ensemble/bagging-random-forest.md),
# [Gradient Boosting](../ensemble/gradient-boosting.md), dan
# [Voting dan Stacking](../ensemble/voting-stacking.md). Agar cepat, setiap *ensemble* pohon
# dibatasi 30 pohon. *Voting* dan *stacking* memakai tiga anggota yang sama, masing-masing lengkap
# dengan penskalaannya sendiri jika perlu. Kali ini k-NN dan pohonnya memakai setelan bawaan.


# %%
def semua_peserta(seed: int) -> dict:
    peserta = model_tunggal(seed)
    anggota = [(n, peserta[n]) for n in ["logistik", "k-NN", "pohon"]]
    peserta["bagging"] = BaggingClassifier(
        n_estimators=30, random_state=seed
    )
    peserta["random forest"] = RandomForestClassifier(
        n_estimators=30, random_state=seed
    )
    peserta["boosting"] = GradientBoostingClassifier(
        n_estimators=30, learning_rate=0.3, random_state=seed
    )
    peserta["hist. boosting"] = HistGradientBoostingClassifier(
        max_iter=30, learning_rate=0.3, max_depth=3, random_state=seed
    )
    peserta["voting"] = VotingClassifier(anggota, voting="hard")
    peserta["stacking"] = StackingClassifier(anggota, cv=3)
    return peserta


# %% [markdown]
# ## Validasi Silang Berulang
#
# Hasil satu kali validasi silang bergantung pada cara data dikocok. Karena itu, validasi
# silang lima lipatan kita ulang tiga kali dengan kocokan berbeda.
# Setiap model memperoleh 15 skor, dan setiap sampel tiga kali
# menjadi data validasi. Sambil jalan, kita hitung berapa kali setiap sampel salah ditebak.

# %%
K = 5


def buat_lipatan(
    X: np.ndarray, y: np.ndarray, ulangan: int, seed: int
) -> list:
    pembagi = RepeatedStratifiedKFold(
        n_splits=K, n_repeats=ulangan, random_state=seed
    )
    return list(pembagi.split(X, y))


def nilai(
    nama: str, X: np.ndarray, y: np.ndarray, lipatan: list
) -> tuple[np.ndarray, np.ndarray]:
    """Skor tiap lipatan, dan jumlah salah tiap sampel."""
    skor, salah = np.zeros(len(lipatan)), np.zeros(len(y))
    for j, (latih, validasi) in enumerate(lipatan):
        model = semua_peserta(j)[nama].fit(X[latih], y[latih])
        prediksi = model.predict(X[validasi])
        skor[j] = balanced_accuracy_score(y[validasi], prediksi)
        salah[validasi] += prediksi != y[validasi]
    return skor, salah


# %% [markdown]
# Sel berikut memerlukan beberapa detik. Untuk mengingat `enumerate` dan `lambda`, lihat
# [perulangan ringkas](../bekal.md#perulangan-ringkas) dan [fungsi](../bekal.md#fungsi).

# %%
lipatan = buat_lipatan(X, y, ulangan=3, seed=42)
skor, salah = {}, {}
for nama in semua_peserta(0):
    skor[nama], salah[nama] = nilai(nama, X, y, lipatan)

urutan = sorted(skor, key=lambda n: skor[n].mean(), reverse=True)
tampil = [nama for nama in urutan if nama != "baseline"]
for nama in urutan:
    s = skor[nama]
    print(f"{nama:15} {s.mean():.3f} ± {s.std():.3f}")

# %% [markdown]
# Angka setelah ± adalah simpangan baku antarlipatan. *Baseline* selalu menjawab "jinak", sehingga
# skornya `{python} skor["baseline"].mean():.1f`. Semua model lain jauh di atasnya, jadi *baseline*
# tidak kita sertakan dalam [gambar](../bekal.md#matplotlib).

# %% alt="Sebaran lima belas skor untuk sebelas model, diurutkan menurut rata-rata. Sebaran sebagian besar model bertumpang tindih." caption="Satu titik adalah satu lipatan, dan garis tegak adalah rata-ratanya. Rentang skor regresi logistik saja sudah lebih lebar daripada jarak di antara empat model teratas."
fig, ax = plt.subplots(figsize=(4.8, 4.4))
for baris, nama in enumerate(tampil):
    tinggi = baris + np.linspace(-0.2, 0.2, len(lipatan))
    ax.scatter(skor[nama], tinggi, s=12, color="C0", alpha=0.6)
    ax.vlines(skor[nama].mean(), baris - 0.4, baris + 0.4, "C1")
ax.set_yticks(range(len(tampil)), tampil)
ax.invert_yaxis()
ax.locator_params(axis="x", nbins=5)
ax.set_xlabel("Akurasi seimbang")
plt.show()

# %% source="no"
rata = {nama: s.mean() for nama, s in skor.items()}
acuan = skor["logistik"]
assert urutan[:2] == ["SVM", "logistik"], "teks: SVM, lalu logistik"
assert min(rata[n] for n in tampil) > 0.9, "umum: di atas baseline"
assert np.all(salah["baseline"] == 3 * y), "umum: selalu jinak"
assert np.ptp(acuan) > rata[tampil[0]] - rata[tampil[8]], "teks: lebar"
assert np.ptp(acuan) > rata[tampil[0]] - rata[tampil[3]], "umum: lebar"
searah = np.corrcoef([skor[nama] for nama in tampil])
assert np.mean(searah > 0) > 0.7, "umum: lipatan sulit cenderung sama"

# %% [markdown]
# Pada kocokan ini, SVM memimpin dengan `{python} rata["SVM"]:.3f`, disusul regresi logistik dengan
# `{python} rata["logistik"]:.3f`. Cukupkah keunggulan setipis itu untuk menyebut SVM lebih baik?
# Sebaran skor masing-masing model tidak bisa menjawabnya.
#
# ## Selisih Nyata atau Derau?
#
# Lipatan yang sulit cenderung sulit bagi semua model, jadi kita hitung
# [selisih berpasangan](../dasar/evaluasi-model.md#selisih-berpasangan). Untuk sepasang model, kita
# mendapat $J = 15$ selisih, dengan simpangan baku $s$.
#
# Pada kumpulan data yang saling bebas, [galat baku](../dasar/evaluasi-model.md#galat-baku) rata-rata
# selisih adalah $s / \sqrt{J}$. Di sini hasil
# rumus itu terlalu kecil, sebab data latih antarputaran bertumpang tindih, dan setiap ulangan
# memakai pasien yang itu-itu juga. Seandainya rumus itu benar, kita bisa mencapai kepastian hanya
# dengan mengocok data terus-menerus, tanpa satu pun pasien baru. Itulah sebabnya, untuk satu
# kumpulan data, sejauh ini kita hanya melaporkan rata-rata selisih dan hitungan menang.
#
# Anda sudah menjumpai gejala ini di Bab
# [Bagging dan Random Forest](../ensemble/bagging-random-forest.md): varians tidak bisa dihilangkan
# seluruhnya dengan merata-ratakan nilai yang berkorelasi. Sebagai koreksi, Nadeau dan Bengio
# menambahkan satu suku, yaitu perbandingan ukuran data validasi terhadap data latih. Besarnya
# $1/(K-1)$ untuk $K$ lipatan:
#
# $$
# \text{galat baku} = s \sqrt{\frac{1}{J} + \frac{1}{K - 1}}
# $$
#
# Suku kedua tidak mengecil, sebanyak apa pun ulangannya. Dari galat baku kita susun **selang
# kepercayaan** 95%: rata-rata selisih, ditambah dan dikurangi kira-kira dua galat baku. Pengali
# persisnya diambil dari distribusi $t$, yang tersedia di SciPy: makin sedikit selisih yang kita
# punya, makin besar pengalinya, sebab $s$ sendiri hanya taksiran.
# Bacalah selang itu sebagai rentang selisih yang
# masih masuk akal menurut data. **Jika selangnya memuat nol, kita belum bisa mengatakan model mana
# yang lebih baik.**
#
# Dalam kode, `df` (derajat bebas) diisi banyaknya selisih dikurangi satu. Bilangan mungil `1e-9`
# mencegah dua skor yang sama dianggap berbeda hanya karena pembulatan komputer.


# %%
def bandingkan(a: np.ndarray, b: np.ndarray) -> tuple[float, float]:
    """Rata-rata selisih dan setengah lebar selangnya."""
    selisih = a - b
    J = len(selisih)
    s = selisih.std(ddof=1)  # pembaginya J - 1, bukan J
    galat_baku = s * np.sqrt(1 / J + 1 / (K - 1))
    _, pengali = stats.t.interval(0.95, df=J - 1)
    return selisih.mean(), pengali * galat_baku


def cetak(nama: str, a: np.ndarray, b: np.ndarray) -> None:
    beda, lebar = bandingkan(a, b)
    menang, kalah = np.sum(a > b + 1e-9), np.sum(a < b - 1e-9)
    print(f"{nama:14} {beda:+.3f} ± {lebar:.3f} {menang:3}:{kalah}")


print("               selisih       menang:kalah")
selang = {}
for nama in tampil:
    if nama != "logistik":
        selang[nama] = bandingkan(skor[nama], skor["logistik"])
        cetak(nama, skor[nama], skor["logistik"])

# %% alt="Selisih skor sepuluh model terhadap regresi logistik beserta selang kepercayaannya. Sebagian besar selang memotong garis nol, dan tidak ada yang seluruhnya berada di kanan." caption="Kotak menandai selang yang tidak memuat nol. Agar terbukti lebih baik daripada regresi logistik, seluruh selang sebuah model harus berada di kanan garis nol."
fig, ax = plt.subplots(figsize=(4.8, 4.2))
for baris, nama in enumerate(selang):
    beda, lebar = selang[nama]
    gaya = "C0o" if abs(beda) <= lebar else "C1s"
    ax.errorbar(beda, baris, xerr=lebar, fmt=gaya, capsize=3)
ax.axvline(0, color="gray", linestyle="--")
ax.set_yticks(range(len(selang)), list(selang))
ax.invert_yaxis()
ax.set_xlabel("Selisih terhadap logistik")
plt.show()

# %% source="no"
tertinggal = [n for n, (b, h) in selang.items() if b + h < 0]
kali = np.sqrt(1 + len(lipatan) / (K - 1))
naif = [n for n, (b, h) in selang.items() if b + h / kali < 0]
assert all(b < h for b, h in selang.values()), "umum: tak ada juara"
assert set(tampil[-2:]) == {"pohon", "pusat terdekat"}, "umum: terbawah"
assert set(tampil[-2:]) <= set(tertinggal), "teks: selangnya di kiri"
assert len(naif) > len(tertinggal), "teks: rumus lazim terlalu yakin"

# %% [markdown]
# **Tidak ada model yang terbukti mengungguli regresi logistik.** Keunggulan SVM hanya
# `{python} selang["SVM"][0]:.3f`, dengan ketidakpastian ±`{python} selang["SVM"][1]:.3f`. Di dasar
# peringkat, model pusat terdekat dan pohon tunggal tertinggal paling jauh.
#
# Jangan mengandalkan selang yang ujungnya nyaris menyentuh nol; putusannya bisa berganti pada
# kocokan lain. Koreksi Nadeau dan Bengio hanya pendekatan, dan dari sepuluh perbandingan sekaligus,
# tidak aneh jika satu melewati batas karena kebetulan. Tanpa koreksi itu, semua selang akan
# `{python} kali:.1f` kali lebih sempit, dan kita akan menyatakan `{python} len(naif)` model kalah,
# bukan `{python} len(tertinggal)`.
#
# !!! warning "Belum terbukti berbeda tidak berarti sama"
#
#     Selang yang memuat nol juga memuat selisih lain. *Random forest*, misalnya, masih mungkin
#     tertinggal sampai `{python} selang["random forest"][1] - selang["random forest"][0]:.3f`. Data
#     kita belum cukup banyak untuk memastikannya.
#
# ## Jadi, Apa Gunanya Ensemble?
#
# Coba ganti pembandingnya. Empat *ensemble* kita tersusun dari pohon, jadi wajar jika kita bertanya
# seberapa besar keunggulannya atas satu pohon.

# %%
hutan = ["bagging", "random forest", "boosting", "hist. boosting"]
for nama in hutan:
    cetak(nama, skor[nama], skor["pohon"])

# %% source="no"
atas_pohon = np.array([skor[nama] - skor["pohon"] for nama in hutan])
assert atas_pohon.mean(axis=1).min() > 0.01, "teks: di atas pohon"
assert atas_pohon.mean(axis=1).min() > 0, "umum: menolong pohon"
assert np.mean(atas_pohon > 0, axis=1).min() > 0.5, "umum: kerap menang"
ujung = [np.subtract(*bandingkan(d, 0 * d)) for d in atas_pohon]
assert np.abs(ujung).max() < 0.01, "teks: ujung bawah di sekitar nol"
assert max(rata[n] for n in hutan) < rata["logistik"], "umum: di bawah"
untung = max(rata["voting"], rata["stacking"]) - rata["logistik"]
assert untung < 0.005, "teks: tak membantu"
assert untung < 0.01, "umum: untungnya tidak sampai satu poin"

# %% [markdown]
# Keempatnya mengalahkan pohon tunggal pada sebagian besar lipatan, walaupun dengan data sekecil ini
# selangnya lebar. Pada kocokan ini, ujung bawah selang itu berada di sekitar nol. Arah selisihnya
# sesuai dengan percobaan di bab-bab sebelumnya: *ensemble* menolong pohon. Hanya saja, pada data
# ini batas lurus sudah sangat baik, dan rata-rata keempatnya masih di bawah regresi logistik.
#
# Seperti di Bab [Voting dan Stacking](../ensemble/voting-stacking.md#data-kanker), *voting* dan
# *stacking* tidak memberi keuntungan berarti atas salah satu anggotanya, yaitu regresi logistik.
# Pada kocokan lain pun, untungnya tidak sampai satu poin persentase.
# Sebabnya bisa kita periksa sampel demi sampel, dengan mengingat kesalahan bersama dari Bab
# [Konsep Ensemble Learning](../ensemble/konsep-ensemble-learning.md). Ambil sampel yang sulit bagi
# regresi logistik, yaitu yang salah ditebak pada sedikitnya dua dari tiga ulangan, lalu lihat
# nasibnya di tangan model lain. Tanda [`~`](../bekal.md#indeks) membalik pilihan.

# %% alt="Papan dengan satu baris per model dan satu kolom per sampel yang sulit bagi regresi logistik. Tanda silang menandai kesalahan, dan beberapa kolom penuh tanda silang." caption="Tanda silang berarti salah pada sedikitnya dua ulangan. Beberapa sampel mengecoh semua model."
sulit = salah["logistik"] >= 2
kolom = np.arange(sulit.sum())

fig, ax = plt.subplots(figsize=(4.8, 4))
for baris, nama in enumerate(tampil):
    keliru = salah[nama][sulit] >= 2
    tinggi = np.full(len(kolom), baris)
    ax.plot(kolom[keliru], tinggi[keliru], "C1x")
    ax.plot(kolom[~keliru], tinggi[~keliru], "C0.")
ax.set_yticks(range(len(tampil)), tampil)
ax.invert_yaxis()
ax.set(xticks=[], xlabel="Sampel yang sulit bagi logistik")
fig.legend(["salah", "benar"], loc="outside upper center", ncols=2)
plt.show()

# %% source="no"
gagal = np.array([salah[nama][sulit] >= 2 for nama in tampil])
ikut = gagal[tampil.index("k-NN")] | gagal[tampil.index("pohon")]
luput = salah["logistik"][y == 1].sum() / 3
alarm = salah["logistik"][y == 0].sum() / 3
mudah = salah["logistik"] == 0
assert gagal.all(axis=0).sum() >= 2, "teks: mengecoh semua model"
assert ikut.mean() > 0.5, "teks: pada sebagian besarnya ikut salah"
assert ikut.mean() > 1 / 3, "umum: anggota lain sering ikut salah"
assert salah["k-NN"][mudah].any(), "umum: k-NN punya kesalahan sendiri"
assert salah["pohon"][mudah].any(), "umum: pohon juga"
assert salah["voting"][mudah].any(), "umum: voting merusak yang benar"
assert luput > alarm, "umum: terbanyak adalah ganas yang luput"

# %% [markdown]
# Ada `{python} sulit.sum()` sampel sulit. Pada `{python} ikut.sum()` di antaranya, k-NN atau pohon
# ikut salah, sehingga suara mayoritas sukar menolong. Bahkan, `{python} gagal.all(axis=0).sum()`
# sampel mengecoh kesebelas model. Sementara itu, kedua rekan regresi logistik membawa
# kesalahannya sendiri pada sampel lain. Jadi, hanya sedikit kesalahan yang bisa diperbaiki,
# sedangkan jawaban yang sudah benar bisa menjadi salah.
#
# ## Kesimpulan
#
# Saran kita kepada laboratorium: **pertahankan regresi logistik**. Tidak ada penantang yang
# terbukti lebih baik, sedangkan model ini ringan, bobotnya bisa diperiksa, dan keluarannya berupa
# peluang. Jika skornya tidak bisa dibedakan, pilihlah model yang lebih sederhana.
#
# Masih ada pekerjaan yang lebih mendesak daripada berganti model. Dalam satu ulangan, regresi
# logistik rata-rata meloloskan `{python} luput:.1f` dari `{python} y.sum()` tumor ganas dan keliru
# mencurigai `{python} alarm:.1f` tumor jinak. Kesalahan yang lebih berbahaya justru lebih sering
# terjadi, jadi ambangnya patut ditinjau.
#
# Kesimpulan ini berlaku untuk satu kumpulan data kecil dan setelan yang kita coba; pada
# [data kredit](../ensemble/voting-stacking.md#data-kredit), gabunganlah yang menang tipis. Kita juga
# memakai semua sampel untuk membandingkan, sehingga model yang terpilih masih perlu diuji pada pasien
# baru. Yang bisa Anda bawa ke proyek berikutnya adalah caranya: tetapkan aturan lebih dahulu, samakan
# lipatan, dan laporkan selisih bersama ketidakpastiannya. Bab
# [Melaporkan Hasil](../proyek/melaporkan-hasil.md) menuangkannya ke dalam tabel skripsi. Sebelum
# sampai ke sana, kita belajar menaksir angka di Bagian [Regresi](../regresi/index.md).
#
# ## Coba Sendiri
#
# **1. Kocok ulang.** Buat lipatan dengan tiga *seed* lain. Apakah SVM selalu di atas regresi logistik?

# %% solution="kocok-ulang" caption="Tidak. Pada ketiga kocokan ini, SVM malah sedikit di bawah regresi logistik, dan setiap selangnya memuat nol. Puncak peringkat bisa ditentukan oleh kocokan."
kocokan = []
for seed in (1, 2, 3):
    lain = buat_lipatan(X, y, ulangan=2, seed=seed)
    a, _ = nilai("SVM", X, y, lain)
    b, _ = nilai("logistik", X, y, lain)
    kocokan.append(bandingkan(a, b))
    cetak(f"seed {seed}", a, b)

# %% source="no"
assert all(-h < b < 0 for b, h in kocokan), "teks: sedikit di bawah"
assert all(b < h for b, h in kocokan), "umum: SVM belum terbukti unggul"

# %% [markdown]
# **2. Perbanyak ulangan.** Seandainya ulangannya 10 atau 100 dan $s$ tidak berubah, seberapa jauh
# selangnya akan menyempit? Hitung dari rumus, tanpa melatih model.

# %% solution="perbanyak" caption="Seratus ulangan pun hanya menyempitkan selang menjadi `{python} lebar_per_s[100] / lebar_per_s[3]:.0%` lebar semula. Untuk kepastian yang jauh lebih tinggi, yang diperlukan adalah pasien baru."
lebar_per_s = {}
for ulangan in (3, 10, 100):
    J = K * ulangan
    _, pengali = stats.t.interval(0.95, df=J - 1)
    lebar_per_s[ulangan] = pengali * np.sqrt(1 / J + 1 / (K - 1))
    print(f"{ulangan:3} ulangan: ± {lebar_per_s[ulangan]:.2f} s")

# %% [markdown]
# **3. Setel tanpa bocor.** Bungkus *pipeline* SVM dengan `GridSearchCV` yang mencari `svc__C`, lalu
# nilailah pada lima lipatan pertama. Mengapa cara ini tidak membuat skornya terlalu optimistis?

# %% solution="setel" caption="Pencarian diulang di dalam setiap bagian latih, sehingga lipatan validasi tidak pernah ikut memilih C. Setelah disetel pun, SVM di sini belum terbukti mengungguli regresi logistik. Pada kocokan lain, selang dari lima lipatan sesekali kebetulan sempit dan berada di atas nol, tetapi keunggulannya tidak sampai dua poin persentase."
ukuran = "balanced_accuracy"
cari = GridSearchCV(
    model_tunggal(0)["SVM"],
    {"svc__C": [0.3, 1, 3]},
    scoring=ukuran,
    cv=3,
)
disetel = cross_val_score(cari, X, y, scoring=ukuran, cv=lipatan[:5])
cetak("SVM disetel", disetel, skor["logistik"][:5])

# %% source="no"
b_setel, h_setel = bandingkan(disetel, skor["logistik"][:5])
assert b_setel < h_setel, "teks: SVM yang disetel belum terbukti unggul"
assert b_setel < 0.02, "umum: keunggulannya tidak sampai dua poin"

# %% [markdown]
# **4. Turunkan ambang.** Untuk regresi logistik, tebak "ganas" jika peluangnya sedikitnya 0,2.
# Berapa tumor ganas yang masih lolos, dan berapa tambahan tumor jinak yang dicurigai? Rata-ratakan
# hasil ketiga ulangan.

# %% solution="ambang" caption="Tumor ganas yang lolos berkurang, dengan bayaran lebih banyak tumor jinak yang dicurigai. Sepadan atau tidaknya ditentukan oleh akibat kedua kesalahan itu, bukan oleh akurasi."
peluang = np.zeros((3, len(y)))  # satu baris per ulangan
for j, (latih, validasi) in enumerate(lipatan):
    model = model_tunggal(0)["logistik"].fit(X[latih], y[latih])
    peluang[j // K, validasi] = model.predict_proba(X[validasi])[:, 1]

lolos, dicurigai = {}, {}
for ambang in (0.5, 0.2):
    lolos[ambang] = np.sum(peluang[:, y == 1] < ambang) / 3
    dicurigai[ambang] = np.sum(peluang[:, y == 0] >= ambang) / 3
    print(f"ambang {ambang}: {lolos[ambang]:.1f} lolos,", end=" ")
    print(f"{dicurigai[ambang]:.1f} dicurigai")

# %% source="no"
assert lolos[0.2] < lolos[0.5], "umum: yang lolos berkurang"
assert dicurigai[0.2] > dicurigai[0.5], "umum: yang dicurigai bertambah"

# %% [markdown]
# **5. Ganti medannya.** Pakai `make_moons(n_samples=500, noise=0.2, random_state=42)` sebagai data.
# Masihkah regresi logistik sulit dikalahkan oleh k-NN dan *random forest*?

# %% solution="medan" caption="Tidak. Batas antara kedua bulan sabit melengkung, sehingga kedua penantang jelas unggul. Yang menolong adalah kemampuan melengkung itu: k-NN pun menang tanpa menjadi ensemble."
Xm, ym = make_moons(n_samples=500, noise=0.2, random_state=42)
lipatan_m = buat_lipatan(Xm, ym, ulangan=2, seed=42)
lurus, _ = nilai("logistik", Xm, ym, lipatan_m)
lengkung = {}
for nama in ("k-NN", "random forest"):
    lengkung[nama], _ = nilai(nama, Xm, ym, lipatan_m)
    cetak(nama, lengkung[nama], lurus)

# %% source="no"
bulan = [bandingkan(s, lurus) for s in lengkung.values()]
assert all(b > h for b, h in bulan), "umum: keduanya jelas unggul"

# %% [markdown]
# ## Referensi Resmi
#
# - Nadeau, C., dan Bengio, Y. (2003). *Inference for the generalization error*. *Machine Learning*,
#   52(3), 239–281.
# - [Statistical comparison of models using grid search](https://scikit-learn.org/stable/auto_examples/model_selection/plot_grid_search_stats.html):
#   koreksi Nadeau dan Bengio serta cara lain membandingkan model.
# - [`RepeatedStratifiedKFold`](https://scikit-learn.org/stable/modules/generated/sklearn.model_selection.RepeatedStratifiedKFold.html):
#   validasi silang berulang yang menjaga proporsi kelas.
# - [Toy datasets](https://scikit-learn.org/stable/datasets/toy_dataset.html): daftar fitur dan
#   sumber data kanker payudara.
