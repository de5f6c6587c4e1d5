# %% [markdown]
# # Praktikum Klasifikasi: Membaca Angka Tulisan Tangan
#
# Kantor pos meminta Anda membuat mesin penyortir surat. Mesin itu harus membaca kode pos lima angka
# yang ditulis tangan. Kalau satu saja salah dibaca, suratnya tersasar. **Model mana yang sebaiknya
# dipakai, dan seberapa jauh bisa dipercaya?**
#
# Calonnya empat, dari Bab [Regresi Logistik](../klasifikasi/regresi-logistik.md),
# [K-Nearest Neighbors](../klasifikasi/k-nearest-neighbors.md),
# [Decision Tree](../klasifikasi/decision-tree.md), dan
# [Support Vector Machine](../klasifikasi/support-vector-machine.md). Kita akan menyetel
# keempatnya, memilih satu, memeriksa kesalahannya, lalu sengaja mempersulitnya.
#
# ## Dari Gambar Menjadi Fitur
#
# Datanya adalah *Optical Recognition of Handwritten Digits* karya E. Alpaydin (1998)
# dari UCI Machine Learning Repository. Sebagian data itu disertakan dalam scikit-learn; lihat
# [Sumber Data](../sumber-data.md).

# %%
import matplotlib.pyplot as plt
import numpy as np
from sklearn.datasets import load_digits
from sklearn.dummy import DummyClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import confusion_matrix
from sklearn.model_selection import (
    GridSearchCV,
    StratifiedKFold,
    cross_val_score,
    train_test_split,
)
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

# %%
X, y = load_digits(return_X_y=True)
X = X / 16
X_latih, X_uji, y_latih, y_uji = train_test_split(
    X, y, test_size=0.25, stratify=y, random_state=42
)
jumlah = np.bincount(y_latih)
print(f"{len(y)} gambar, {X.shape[1]} fitur")
print(f"{len(y_latih)} latih, {len(y_uji)} uji")
print(f"per kelas latih: {jumlah.min()} s.d. {jumlah.max()}")

# %% [markdown]
# Setiap gambar berukuran 8 × 8 piksel, dan setiap piksel mencatat banyaknya tinta, dari 0 sampai
# 16. Kedelapan barisnya disambung menjadi satu deretan berisi 64 fitur. Untuk melihatnya sebagai
# gambar lagi, kita susun kembali deretan itu dengan [`reshape`](../bekal.md#larik), lalu kita
# tampilkan dengan `imshow`, yang mewarnai setiap sel tabel menurut nilainya.

# %% alt="Tiga puluh gambar angka tulisan tangan beresolusi rendah, tiga contoh untuk setiap angka dari 0 sampai 9." caption="Tiga contoh dari setiap kelas. Angka yang sama bisa berbeda tebal dan kemiringannya."
lembar = np.zeros((28, 98))  # satu lembar untuk 30 gambar
for angka in range(10):
    contoh = X_latih[y_latih == angka]
    for baris in range(3):
        r, c = 10 * baris, 10 * angka
        lembar[r : r + 8, c : c + 8] = contoh[baris].reshape(8, 8)

fig, ax = plt.subplots(figsize=(4.8, 1.9))
ax.imshow(lembar, cmap="Blues", vmax=1)
ax.set_xticks(np.arange(10) * 10 + 3.5, list("0123456789"))
ax.set_yticks([])
plt.show()

# %% source="no"
assert jumlah.max() < 1.1 * jumlah.min(), "umum: hampir seimbang"
assert (X.min(), X.max()) == (0, 1), "teks: piksel 0 sampai 16"
tepi = X_latih.reshape(-1, 8, 8)[:, :, [0, 7]]
assert np.mean(tepi == 0) > 0.9, "umum: tepi hampir selalu kosong"

# %% [markdown]
# Ada dua keputusan yang bisa langsung diambil. Pertama, kesepuluh kelas hampir sama banyak dan
# salah baca angka mana pun sama merugikannya, jadi akurasi layak menjadi ukuran.
#
# Kedua, kita tidak memakai `StandardScaler`. Semua fitur sudah bersatuan sama, dan piksel di tepi
# kiri dan kanan hampir selalu kosong. Jika dibagi dengan simpangan bakunya yang kecil, setitik
# tinta di sana akan terhitung sebagai perbedaan besar. Semua fitur cukup dibagi 16. Ini bukan
# kebocoran data, sebab 16 berasal dari format gambarnya dan tidak dihitung dari sampel.
#
# !!! note "Sepuluh kelas, bukan dua"
#
#     Kodenya tidak perlu diubah. Pada k-NN dan *decision tree*, kelas terbanyak tetap menang.
#     Regresi logistik menghitung satu skor linear per kelas, lalu memilih yang tertinggi. `SVC`
#     melatih satu model untuk setiap pasangan kelas, lalu memilih kelas yang paling sering menang.
#
# ## Menyetel Empat Calon
#
# Tidak adil jika model yang sudah disetel dibandingkan dengan yang belum. Karena itu, setiap calon
# mendapat kisi kecil untuk *hyperparameter* yang mengatur kapasitasnya. Pada regresi logistik,
# `solver` dan `tol` kita atur agar pencarian bobotnya berjalan sampai tuntas.

# %%
calon = {
    "logistik": (
        LogisticRegression(solver="newton-cg", tol=1e-8),
        {"C": [0.1, 1, 10]},
    ),
    "k-NN": (
        KNeighborsClassifier(),
        {"n_neighbors": [1, 3, 5, 15]},
    ),
    "pohon": (
        DecisionTreeClassifier(random_state=42),
        {"max_depth": [4, 8, None]},
    ),
    "SVM": (
        SVC(kernel="rbf"),
        {"C": [1, 10], "gamma": [0.02, 0.1, 0.5]},
    ),
}

# %% [markdown]
# Semuanya dinilai pada lima lipatan yang sama, hanya dari data latih. Skor setiap lipatan ikut kita
# simpan untuk menghitung [selisih berpasangan](../dasar/evaluasi-model.md#selisih-berpasangan).
# Skor itu ada di `cv_results_`, `best_index_` menunjuk setelan yang terbaik, dan `best_estimator_`
# adalah model dengan setelan itu yang sudah dilatih ulang.

# %%
lipatan = StratifiedKFold(n_splits=5, shuffle=True, random_state=42)
terlatih, skor = {}, {}
for nama, (model, kisi) in calon.items():
    cari = GridSearchCV(model, kisi, cv=lipatan)
    cari.fit(X_latih, y_latih)
    terlatih[nama] = cari.best_estimator_
    skor[nama] = np.zeros(5)
    for k in range(5):
        semua_setelan = cari.cv_results_[f"split{k}_test_score"]
        skor[nama][k] = semua_setelan[cari.best_index_]
    print(f"{nama:8} {cari.best_score_:.3f} {cari.best_params_}")

# %% alt="Akurasi lima lipatan untuk setiap model. Titik pohon berada jauh di kiri, disusul regresi logistik, lalu k-NN dan SVM yang hampir sejajar di kanan." caption="Satu titik adalah satu lipatan, dan garis tegak adalah rata-ratanya. Di setiap baris, titik pada urutan yang sama dari bawah berasal dari lipatan yang sama."
fig, ax = plt.subplots(figsize=(4.8, 2.8))
for baris, akurasi in enumerate(skor.values()):
    tinggi = baris + np.linspace(-0.2, 0.2, 5)
    ax.scatter(akurasi, tinggi, s=20, color="C0")
    ax.vlines(akurasi.mean(), baris - 0.35, baris + 0.35, "C1")
ax.set_yticks(range(len(skor)), list(skor))
ax.locator_params(axis="x", nbins=5)
ax.set_xlabel("Akurasi validasi")
plt.show()

# %% source="no"
rata = {nama: s.mean() for nama, s in skor.items()}
beda = skor["SVM"] - skor["k-NN"]
unggul = beda.mean() * len(y_latih)
teratas = np.minimum(skor["SVM"], skor["k-NN"])
assert np.all(skor["pohon"] + 0.05 < skor["logistik"]), "teks: jauh"
assert rata["pohon"] + 0.05 < rata["logistik"], "umum: pohon tertinggal"
assert teratas.mean() > rata["logistik"], "umum: k-NN dan SVM di atas"
assert np.all(teratas > skor["logistik"]), "teks: unggul tiap lipatan"
assert 0 < unggul < 5, "teks: SVM hanya unggul beberapa gambar"
assert abs(beda.mean()) < 0.015, "umum: SVM dan k-NN berdekatan"
Z = X_latih - X_latih.mean(axis=0)
kor = np.corrcoef(Z[:, :-8].ravel(), Z[:, 8:].ravel())[0, 1]
assert kor > 0.4, "umum: piksel bersebelahan terisi bersama"
n_pendukung = terlatih["SVM"].n_support_.sum()
assert n_pendukung < len(y_latih), "umum: SVM menyimpan sebagian"
assert terlatih["logistik"].C == terlatih["SVM"].C == 10, "teks: ujung"

# %% [markdown]
# Pohon tertinggal jauh, dengan akurasi `{python} rata["pohon"]:.1%`. Cara kerjanya memberi
# petunjuk: setiap simpul hanya menanyakan satu piksel, sedangkan bentuk angka tersebar di banyak
# piksel. Goresan yang sedikit melenceng bisa membelokkan gambar ke cabang yang salah.
#
# Regresi logistik menimbang semua piksel sekaligus dan mencapai `{python} rata["logistik"]:.1%`
# walaupun batas keputusannya lurus. Pada kelima lipatan ini, model itu masih kalah dari k-NN dan
# SVM, dua model yang menilai kemiripan antargambar dan bisa membentuk batas melengkung. Rupanya 64
# dimensi tidak melumpuhkan k-NN. Piksel yang bersebelahan cenderung terisi bersama, sehingga data
# ini sangat berbeda dari 64 fitur acak.
#
# Bagaimana dengan dua model teratas? SVM mencatat `{python} rata["SVM"]:.1%` dan k-NN
# `{python} rata["k-NN"]:.1%`. Dari lima lipatan, SVM menang pada `{python} np.sum(beda > 0)` dan
# kalah pada `{python} np.sum(beda < 0)`. Rata-rata selisihnya setara dengan `{python} unggul:.0f`
# dari `{python} len(y_latih):,` gambar, terlalu tipis untuk dijadikan dasar memilih.
# Kita pilih SVM dengan alasan praktis: yang perlu disimpan hanya `{python} n_pendukung` gambar yang
# menjadi vektor pendukung, sedangkan k-NN harus menyimpan semuanya.
#
# ## Memeriksa Kesalahan
#
# Pilihan sudah dikunci, jadi data uji boleh dibuka. Dengan [`np.flatnonzero`](../bekal.md#indeks),
# kita catat pula nomor gambar yang salah dibaca.

# %%
model = terlatih["SVM"]
prediksi = model.predict(X_uji)
salah = np.flatnonzero(prediksi != y_uji)
akurasi_uji = model.score(X_uji, y_uji)
baseline = DummyClassifier().fit(X_latih, y_latih)
print(f"baseline: {baseline.score(X_uji, y_uji):.3f}")
print(f"SVM     : {akurasi_uji:.3f} ({len(salah)} salah)")

# %% [markdown]
# Akurasi memberi tahu berapa yang salah. Untuk mengetahui angka apa yang tertukar, kita pakai
# matriks konfusi dari Bab [Evaluasi Model](../dasar/evaluasi-model.md), kini dengan sepuluh baris
# dan sepuluh kolom.

# %%
print(confusion_matrix(y_uji, prediksi))

# %% source="no"
matriks = confusion_matrix(y_uji, prediksi)
keliru = matriks - np.diag(matriks.diagonal())
assert keliru[8, 1] == keliru.max(), "teks: 8 dibaca 1 tersering"
assert np.sum(keliru == keliru.max()) == 1, "teks: tidak ada yang sama"
assert 0 < len(salah) <= 6, "teks: kesalahannya hanya beberapa"

# %% [markdown]
# Baris menunjukkan angka sebenarnya dan kolom menunjukkan prediksi, sama-sama berurutan dari 0
# sampai 9. Semua yang berada di luar diagonal adalah kesalahan. Yang paling sering terjadi adalah
# angka 8 dibaca sebagai 1, yaitu `{python} keliru[8, 1]` kali. Jumlah sekecil itu belum bisa
# disebut pola, tetapi ada untungnya: semua kesalahan bisa kita lihat satu per satu.

# %% alt="Gambar-gambar uji yang salah dibaca SVM, masing-masing dengan label asli dan prediksinya." caption="Tutup dahulu tulisan di atas setiap gambar. Apakah Anda sendiri bisa membacanya dengan benar?"
if len(salah) == 0:
    print("Tidak ada gambar uji yang salah dibaca.")
else:
    n_baris = int(np.ceil(len(salah) / 4))  # empat per baris
    fig = plt.figure(figsize=(4.8, 1.8 * n_baris))
    for nomor, i in enumerate(salah, start=1):
        ax = fig.add_subplot(n_baris, 4, nomor)
        ax.imshow(X_uji[i].reshape(8, 8), cmap="Blues", vmax=1)
        ax.set_title(f"asli {y_uji[i]}\ndibaca {prediksi[i]}")
        ax.axis("off")
    plt.show()

# %% [markdown]
# Sekarang kembali ke surat. Kode pos hanya terbaca benar jika kelima angkanya benar. Andaikan
# kesalahan pada kelima angka itu [saling bebas](../bekal.md#peluang), peluangnya tinggal dikalikan:
#
# $$
# `{python} akurasi_uji:.3f`^5 \approx `{python} akurasi_uji**5:.2f`
# $$
#
# Artinya, kira-kira `{python} 100 * (1 - akurasi_uji**5):.0f` dari 100 surat akan tersasar. Ini
# hitungan kasar karena kelima angka di satu amplop ditulis oleh tangan yang sama. Selain itu,
# taksiran kita hanya bertumpu pada `{python} len(salah)` kesalahan. Pada pembagian lain, jumlah itu
# bisa dua kali lipat, bisa juga nol meskipun modelnya tidak sempurna. Namun, pelajarannya tetap
# berlaku: terjemahkan skor model ke ukuran yang berarti bagi pemakainya.
#
# ## Bagaimana Jika Gambarnya Bergeser?
#
# Semua gambar kita sudah dirapikan ke tengah bingkai. Kamera penyortir belum tentu serapi itu. Kita
# geser setiap gambar uji ke kanan sejauh satu piksel, atau seperdelapan lebarnya. Karena kolom
# paling kanan hampir selalu kosong, bentuk angkanya nyaris utuh. Modelnya tidak kita latih ulang,
# dan percobaan ini tidak kita pakai untuk mengubah pilihan.
#
# Dalam kode, data disusun menjadi [*array* tiga sumbu](../bekal.md#larik): gambar, baris, dan
# kolom. Kolom 0 sampai 6 (`:-1`) disalin ke kolom 1 sampai 7 (`1:`) pada gambar baru yang masih
# kosong.


# %%
def geser_kanan(data: np.ndarray) -> np.ndarray:
    gambar = data.reshape(-1, 8, 8)
    baru = np.zeros_like(gambar)
    baru[:, :, 1:] = gambar[:, :, :-1]
    return baru.reshape(-1, 64)


X_geser = geser_kanan(X_uji)
rapi, bergeser = [], []
for nama, peserta in terlatih.items():
    rapi.append(peserta.score(X_uji, y_uji))
    bergeser.append(peserta.score(X_geser, y_uji))
    print(f"{nama:8} {rapi[-1]:.3f} menjadi {bergeser[-1]:.3f}")

# %% alt="Diagram batang akurasi uji keempat model, sebelum dan sesudah gambar digeser. Semua batang sesudah pergeseran jauh lebih pendek." caption="Pergeseran satu piksel menjatuhkan keempat model."
posisi = np.arange(len(terlatih))
fig, ax = plt.subplots()
ax.bar(posisi - 0.2, rapi, 0.4, label="gambar asli")
ax.bar(posisi + 0.2, bergeser, 0.4, hatch="//", label="digeser")
ax.set_xticks(posisi, list(terlatih))
ax.set(ylabel="Akurasi uji", ylim=(0, 1))
fig.legend(loc="outside upper center", ncols=2)
plt.show()

# %% source="no"
turun = np.array(rapi) - np.array(bergeser)
tinta = X.reshape(-1, 8, 8).sum(axis=1)
poros = tinta @ np.arange(8) / tinta.sum(axis=1)
assert np.mean(np.abs(poros - 3.5) < 1) > 0.98, "teks: di tengah"
assert X_geser.sum() > 0.98 * X_uji.sum(), "umum: nyaris utuh"
assert turun.min() > 0.25, "umum: keempat model jatuh"
assert turun.min() > np.ptp(rapi), "umum: melebihi selisih model"

# %% [markdown]
# Akurasi SVM anjlok menjadi `{python} bergeser[-1]:.1%`, dan ketiga model lain ikut jatuh. Akibat
# pergeseran ini lebih besar daripada selisih antara model terbaik dan model terburuk.
#
# Keempat model itu tidak mengenal "lingkaran" atau "garis tegak". Yang dipelajari hanyalah
# banyaknya tinta di posisi tertentu. Begitu gambar bergeser, tinta pindah ke fitur lain. Bagi kita
# angkanya sama saja, tetapi di ruang fitur letaknya sudah jauh berpindah. Validasi silang tidak
# bisa memperingatkan kita, sebab semua lipatannya berisi gambar yang rapi.
#
# ## Kesimpulan
#
# Untuk gambar serapi data latih, SVM dan k-NN sama-sama pilihan yang baik. SVM yang kita pilih
# membaca `{python} akurasi_uji:.1%` gambar uji dengan benar. Angka itu perlu dilaporkan bersama dua
# keterbatasannya. Pertama, gambar harus berada di tengah bingkai. Kedua, pembagian acak membuat
# tulisan orang yang sama bisa masuk ke data latih sekaligus data uji, sehingga kita belum mengukur
# kemampuan model pada penulis baru. Sebelum mesin dipasang, ujilah dengan amplop sungguhan.
#
# Pohon menjadi juru kunci di sini, tetapi jangan buru-buru dicoret. Setelah Bagian
# [Mengolah Data](../olah-data/index.md), Bagian [Ensemble Learning](../ensemble/index.md)
# menunjukkan apa yang terjadi ketika banyak pohon bekerja bersama. Gambar angka ini juga akan
# dibaca lagi oleh jaringan saraf di Bab [Backpropagation](../jaringan-saraf/backpropagation.md).
#
# ## Coba Sendiri
#
# **1. Ajari model tentang pergeseran.** Gabungkan `X_latih` dan `geser_kanan(X_latih)` dengan
# `np.vstack`, ulangi labelnya dengan `np.tile(y_latih, 2)`, lalu latih SVM lagi. Pulihkah
# akurasinya pada `X_geser`? Bagaimana jika gambar uji digeser ke kiri?

# %% solution="pergeseran" caption="Pada gambar yang bergeser ke kanan, akurasinya pulih. Pergeseran ke kiri tetap menjatuhkannya: model hanya mengenal variasi yang pernah diperlihatkan kepadanya."
X_ganda = np.vstack([X_latih, geser_kanan(X_latih)])
tahan = SVC(C=10, gamma=0.1).fit(X_ganda, np.tile(y_latih, 2))

gambar_uji = X_uji.reshape(-1, 8, 8)
kiri = np.zeros_like(gambar_uji)
kiri[:, :, :-1] = gambar_uji[:, :, 1:]

ke_kanan = tahan.score(X_geser, y_uji)
ke_kiri = tahan.score(kiri.reshape(-1, 64), y_uji)
print(f"digeser ke kanan: {ke_kanan:.3f}")
print(f"digeser ke kiri : {ke_kiri:.3f}")

# %% source="no"
assert ke_kanan > 0.95 and ke_kiri < 0.8, "umum: hanya kanan pulih"

# %% [markdown]
# **2. Uji keputusan tentang penskalaan.** Pasang `StandardScaler` di depan k-NN dalam sebuah
# `Pipeline`. Bandingkan skor validasi silangnya dengan k-NN tanpa penskalaan, lipatan demi lipatan.

# %% solution="penskalaan" caption="Pada data ini, standardisasi rata-rata menurunkan akurasi. Piksel yang jarang terisi ikut dibesarkan, sehingga setitik tinta di sana mengacaukan jarak."
berskala = make_pipeline(StandardScaler(), terlatih["k-NN"])
skor_skala = cross_val_score(berskala, X_latih, y_latih, cv=lipatan)
selisih = skor_skala - skor["k-NN"]
print(f"rata-rata selisih: {selisih.mean():+.3f}")
print(f"kalah pada {np.sum(selisih < 0)} dari 5 lipatan")

# %% source="no"
assert selisih.mean() < 0, "umum: standardisasi merugikan"

# %% [markdown]
# **3. Acak letak piksel.** Acak urutan semua kolom, dengan urutan yang sama untuk semua gambar.
# Anda tidak akan bisa membacanya lagi. Apakah k-NN masih bisa? Jelaskan dengan rumus jarak.

# %% solution="acak-piksel" caption="Akurasinya tidak berubah. Kuadrat jarak adalah jumlah 64 suku, dan urutan suku tidak memengaruhi jumlahnya. Jadi, k-NN memang tidak pernah tahu piksel mana yang bersebelahan."
urutan = np.random.default_rng(42).permutation(64)
teracak = KNeighborsClassifier(terlatih["k-NN"].n_neighbors)
teracak.fit(X_latih[:, urutan], y_latih)
asli = terlatih["k-NN"].score(X_uji, y_uji)
diacak = teracak.score(X_uji[:, urutan], y_uji)
print(f"asli {asli:.3f}, diacak {diacak:.3f}")

# %% source="no"
assert asli == diacak, "umum: akurasinya tidak berubah"

# %% [markdown]
# **4. Serahkan yang meragukan kepada petugas.** Dengan `predict_proba` milik regresi logistik,
# sisihkan gambar yang peluang tertingginya di bawah `0.9`. Berapa yang tersisih, dan berapa akurasi
# pada sisanya?

# %% solution="petugas" caption="Sebagian besar kesalahan ada pada gambar yang meragukan, jadi akurasi pada sisanya naik. Konsekuensinya, diperlukan tenaga petugas. Jika ambangnya ingin disetel, pakailah validasi silang pada data latih."
peluang = terlatih["logistik"].predict_proba(X_uji)
yakin = peluang.max(axis=1) >= 0.9
benar = peluang.argmax(axis=1) == y_uji
print(f"tersisih: {np.sum(~yakin)} dari {len(yakin)}")
print(f"akurasi semua  : {benar.mean():.3f}")
print(f"akurasi sisanya: {benar[yakin].mean():.3f}")

# %% source="no"
assert benar[yakin].mean() > benar.mean(), "umum: akurasi sisanya naik"
assert np.mean(~yakin[~benar]) > 0.5, "umum: kesalahan ikut tersisih"

# %% [markdown]
# **5. Perlebar kisinya.** Pada lipatan yang kita pakai, `C` yang terpilih untuk regresi logistik
# dan SVM adalah nilai terbesar yang dicoba, jadi mungkin masih ada yang lebih baik di luar kisi.
# Coba `C=100`, dengan `gamma` yang sudah terpilih. Apakah skor validasi silangnya naik?

# %% solution="kisi-lebar" caption="Tidak ada kenaikan yang berarti pada kedua model, dan skornya malah bisa turun. Jadi, kisi semula sudah memadai untuk data ini. Tetap biasakan memeriksanya setiap kali nilai terpilih jatuh di ujung kisi."
lebih_bebas = {
    "logistik": LogisticRegression(C=100, solver="newton-cg", tol=1e-6),
    "SVM": SVC(C=100, gamma=terlatih["SVM"].gamma),
}
naik = {}
for nama, peserta in lebih_bebas.items():
    baru = cross_val_score(peserta, X_latih, y_latih, cv=lipatan)
    naik[nama] = np.mean(baru - skor[nama])
    print(f"{nama:8} {baru.mean():.3f} ({naik[nama]:+.3f})")

# %% source="no"
assert max(naik.values()) < 0.01, "umum: tidak ada kenaikan berarti"

# %% [markdown]
# ## Referensi Resmi
#
# - [Toy datasets](https://scikit-learn.org/stable/datasets/toy_dataset.html): asal data angka
#   tulisan tangan dan cara gambarnya disiapkan.
# - [Tuning the hyper-parameters of an estimator](https://scikit-learn.org/stable/modules/grid_search.html):
#   cara menyusun kisi untuk `GridSearchCV`.
