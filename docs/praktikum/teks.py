# %% [markdown]
# # Praktikum Teks: Marah, Sedih, atau Takut?
#
# Pembeli yang marah perlu ditenangkan, sedangkan pembeli yang cemas perlu diberi kepastian. Bagi
# petugas layanan, label "negatif" saja belum cukup. **Bisakah model membedakan lima emosi dalam
# ulasan, dan jika gagal, di mana letak kesulitannya?**
#
# Bekal kita adalah Bab [Naive Bayes](../teks/naive-bayes.md), TF-IDF dari Bab
# [Analisis Sentimen](../teks/analisis-sentimen.md), serta F1 makro dan bobot kelas dari Bab
# [Kelas Tidak Seimbang](../olah-data/kelas-tak-seimbang.md). Untuk bekerja di komputer sendiri, ikuti
# panduan [Menjalankan Contoh Sendiri](../menjalankan.md).
#
# ## Mengenal Label { #mengenal-label }
#
# Penyusun PRDECT-ID memberi setiap ulasan satu label emosi. Kolom itu belum pernah kita pakai. Nama
# labelnya kita terjemahkan, teks yang kembar dibuang, lalu data uji disisihkan.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.dummy import DummyClassifier
from sklearn.feature_extraction.text import (
    CountVectorizer,
    TfidfVectorizer,
)
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import confusion_matrix, f1_score
from sklearn.model_selection import (
    StratifiedKFold,
    cross_val_predict,
    train_test_split,
)
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

# %%
arti = {
    "Anger": "marah",
    "Fear": "takut",
    "Sadness": "sedih",
    "Happy": "senang",
    "Love": "cinta",
}
emosi = list(arti.values())

semua = pd.read_csv("data/ulasan/prdect.csv")
semua["teks"] = semua["Customer Review"].str.lower()
semua["emosi"] = semua["Emotion"].map(arti)
unik = semua.drop_duplicates("teks")
latih, uji = train_test_split(
    unik, test_size=0.25, stratify=unik["emosi"], random_state=42
)
pd.crosstab(latih["emosi"], latih["Sentiment"])

# %% source="no"
jumlah = latih["emosi"].value_counts()
assert (latih.groupby("emosi")["Sentiment"].nunique() == 1).all(), (
    "teks: setiap emosi punya satu sentimen"
)
assert jumlah["senang"] > 2 * jumlah["marah"], "teks: tidak seimbang"

# %% [markdown]
# `pd.crosstab` menghitung ulasan untuk setiap pasangan nilai. Terlihat bahwa emosi adalah rincian dari
# sentimen: tiga emosi selalu negatif, dan dua selalu positif. Ukuran kelasnya tidak sama. Banyaknya
# ulasan senang lebih dari dua kali ulasan marah, jadi metrik utama kita F1 makro.
#
# ## Empat Calon { #empat-calon }
#
# Kita adu *baseline*, Naive Bayes (NB), dan dua regresi logistik (RL). Yang terakhir memakai
# `class_weight="balanced"` agar kelas kecil lebih diperhatikan. Dengan lima kelas, regresi logistik
# mempelajari satu deret bobot untuk tiap kelas, lalu memilih kelas yang skornya tertinggi.

# %%
calon = {
    "baseline": DummyClassifier(),
    "NB": make_pipeline(CountVectorizer(min_df=2), MultinomialNB()),
    "RL": make_pipeline(
        TfidfVectorizer(min_df=2), LogisticRegression()
    ),
    "RL seimbang": make_pipeline(
        TfidfVectorizer(min_df=2),
        LogisticRegression(class_weight="balanced"),
    ),
}
teks, y = latih["teks"], latih["emosi"].to_numpy()
pembagi = StratifiedKFold(3, shuffle=True, random_state=42)
lipatan = list(pembagi.split(teks, y))


def nilai(h: np.ndarray) -> np.ndarray:
    """F1 makro pada setiap lipatan."""
    return np.array(
        [f1_score(y[v], h[v], average="macro") for _, v in lipatan]
    )


# %%
tebakan, f1 = {}, {}
print(f"{'':11} akurasi F1 makro")
for nama, m in calon.items():
    h = cross_val_predict(m, teks, y, cv=lipatan)
    tebakan[nama], f1[nama] = h, nilai(h)
    print(f"{nama:11} {np.mean(h == y):7.2f} {f1[nama].mean():8.2f}")

# %% source="no"
naik = f1["RL seimbang"] - f1["RL"]
benar = {k: np.mean(v == y) for k, v in tebakan.items()}
assert max(f1, key=lambda k: f1[k].mean()) == "RL seimbang", (
    "umum: RL seimbang tertinggi"
)
assert abs(benar["RL seimbang"] - benar["RL"]) < 0.02, "teks: mirip"
assert f1["NB"].mean() > f1["baseline"].mean() + 0.3, "umum: baseline"

# %% [markdown]
# Ketiga model jauh mengungguli *baseline*, tetapi tidak ada yang mendekati hasil pada tugas sentimen.
# Bobot kelas menaikkan F1 makro rata-rata `{python} naik.mean():.3f` dan menang pada
# `{python} (naik > 0).sum()` dari 3 lipatan, sementara akurasinya hampir tidak berubah. Karena metrik utama
# sudah kita tetapkan, pilihannya jelas: RL seimbang.
#
# ## Emosi Mana yang Tertukar? { #emosi-tertukar }
#
# Dengan `normalize="true"`, setiap baris matriks konfusi dibagi dengan jumlahnya. Diagonalnya menjadi
# *recall* tiap emosi. Pada gambar, `pcolormesh` mewarnai setiap sel menurut nilainya.

# %% alt="Matriks konfusi lima emosi. Nilai besar berkumpul dalam dua blok: marah, takut, dan sedih di kiri atas, serta senang dan cinta di kanan bawah." caption="Angka menunjukkan persen dari tiap baris. Salah tebak jarang melintasi garis pemisah sentimen."
pilihan = tebakan["RL seimbang"]
matriks = confusion_matrix(y, pilihan, labels=emosi, normalize="true")

fig, ax = plt.subplots(figsize=(4.8, 4))
ax.pcolormesh(range(5), range(5), matriks, cmap="Blues", vmax=1.4)
for i in range(5):
    for j in range(5):
        angka = f"{100 * matriks[i, j]:.0f}"
        ax.text(j, i, angka, ha="center", va="center")
ax.axhline(2.5, color="C1")
ax.axvline(2.5, color="C1")
ax.set_xticks(range(5), emosi)
ax.set_yticks(range(5), emosi)
ax.set(xlabel="tebakan", ylabel="label", ylim=(4.5, -0.5))
ax.grid(False)
plt.show()

# %%
positif = ["senang", "cinta"]
sepihak = np.isin(y, positif) == np.isin(pilihan, positif)
keliru = pilihan != y
print(f"sentimennya benar: {sepihak.mean():.0%}")
print(f"salah tebak emosi: {keliru.sum()}")
print(f"  sentimen tetap benar: {sepihak[keliru].sum()}")

# %% source="no"
assert sepihak[keliru].mean() > 0.7, "umum: keliru di dalam sentimen"
assert matriks.diagonal()[:3].max() < matriks.diagonal()[3:].min(), (
    "umum: emosi negatif lebih sulit"
)

# %% [markdown]
# Dari semua salah tebak, `{python} sepihak[keliru].mean():.0%` masih berada dalam sentimen yang
# benar. Model umumnya tahu bahwa seorang pembeli tidak puas, tetapi sulit menentukan jenis
# ketidakpuasannya. Ketiga emosi negatif punya *recall* terendah.
#
# ## Apa yang Dipelajari Model? { #kata-penanda }
#
# Latih model pilihan dengan seluruh data latih, lalu lihat empat kata berbobot terbesar untuk tiap
# emosi.

# %%
model = calon["RL seimbang"].fit(teks, y)
bobot = pd.DataFrame(
    model[1].coef_.T,
    index=model[0].get_feature_names_out(),
    columns=model.classes_,
)
for e in emosi:
    print(f"{e}:\n ", *bobot[e].nlargest(4).index)

# %% source="no"
assert bobot["sedih"].idxmax() == "kecewa", "teks: sedih itu kecewa"
assert "jelek" in bobot["marah"].nlargest(4), "teks: marah mencela"
assert {"tidak", "hati2"} <= set(bobot["takut"].nlargest(4).index), (
    "teks: takut ditandai tidak dan hati2"
)
assert "tidak" in bobot["takut"].nlargest(4), "umum: kata ingkar"

# %% [markdown]
# Marah ditandai celaan, dan sedih ditandai kata "kecewa". Penanda takut lebih mengejutkan: isinya kata
# ingkar dan peringatan, seperti "tidak" dan `hati2`. Rupanya label itu dalam data ini tidak persis sama
# dengan takut dalam percakapan sehari-hari. Sebelum menafsirkan sebuah kelas dari namanya, bacalah
# contoh dan pedoman pelabelannya.
#
# ## Seberapa Tegas Labelnya? { #ketegasan-label }
#
# Teks kembar yang kita buang masih ada gunanya. Jika teks yang sama muncul dua kali, apakah labelnya
# juga sama? Pemeriksaan ini memakai tabel asli dan tidak mengubah pilihan model. Dengan `keep=False`,
# `duplicated` menandai semua salinan, termasuk yang pertama.

# %%
kembar = semua[semua.duplicated("teks", keep=False)]
macam = kembar.groupby("teks")[["Sentiment", "emosi"]].nunique()
print(f"{len(macam)} teks muncul lebih dari sekali")
print(f"beda sentimen: {(macam['Sentiment'] > 1).sum()}")
print(f"beda emosi   : {(macam['emosi'] > 1).sum()}\n")

for t in ["pengiriman sangat lama", "mantap berkualitas"]:
    label = kembar.loc[kembar["teks"] == t, "emosi"]
    print(f"{t}:", *sorted(set(label)))

# %% source="no"
berselisih = (macam["emosi"] > 1).mean()
assert (macam["Sentiment"] == 1).all(), "teks: sentimen selalu sama"
assert berselisih > 0.2, "teks: emosinya sering berbeda"

# %% [markdown]
# Label sentimennya selalu sama, tetapi label emosinya berbeda pada `{python} berselisih:.0%` teks kembar.
# Itu bisa dimaklumi: menurut Anda, penulis "pengiriman sangat lama" sedang marah atau sedih? Model yang
# hanya membaca teks pasti memberi satu jawaban untuk keduanya, sehingga salah satunya dihitung salah.
#
# Jadi, sebagian galat berasal dari label yang memang kabur. Besarnya untuk seluruh data belum kita ketahui,
# sebab teks kembar hanya sedikit dan bukan sampel acak.
#
# ## Membuka Data Uji { #data-uji }

# %% alt="Diagram batang F1 uji untuk lima emosi. Senang paling tinggi, sedangkan marah dan takut paling rendah." caption="Satu angka F1 makro, yaitu garis putus-putus, merangkum lima skor yang berjauhan."
h_uji = model.predict(uji["teks"])
f1_uji = f1_score(uji["emosi"], h_uji, labels=emosi, average=None)
print(f"F1 makro uji {f1_uji.mean():.2f}")

fig, ax = plt.subplots(figsize=(4.8, 2.8))
ax.bar(emosi, f1_uji.round(2))
ax.axhline(f1_uji.mean().round(2), color="C1", linestyle="--")
ax.set(ylabel="F1 uji", ylim=(0, 1))
plt.show()

# %% source="no"
assert abs(f1_uji.mean() - f1["RL seimbang"].mean()) < 0.05, (
    "teks: skor uji dekat dengan validasi"
)
assert f1_uji.argmax() == 3, "umum: senang paling mudah"
assert set(np.argsort(f1_uji)[:2]) == {0, 1}, "teks: marah dan takut"

# %% [markdown]
# Pada pembagian ini, skor ujinya dekat dengan hasil validasi silang. Dengan data uji yang lain, jaraknya
# bisa beberapa poin. Sekarang cobalah kalimat Anda sendiri. Dua emosi teratas kita cetak, agar terlihat
# kapan model bimbang.

# %%
for kalimat in [
    "Kecewa, warnanya pudar",
    "Barang jelek, penjual payah!",
    "Saya khawatir kabelnya terbakar",
]:
    p = pd.Series(model.predict_proba([kalimat])[0], model.classes_)
    print(kalimat)
    for e, peluang in p.nlargest(2).items():
        print(f"  {e:6} {peluang:.2f}")

# %% source="no"
assert p.max() < 0.35 and p.idxmax() != "takut", "teks: model bimbang"

# %% [markdown]
# Kalimat terakhir jelas mengungkapkan rasa takut, tetapi model bimbang dan tidak memilih kelas itu. Ini
# sejalan dengan kata-kata penanda yang kita temukan.
#
# ## Kesimpulan { #kesimpulan }
#
# Kantong kata dapat membedakan emosi jauh lebih baik daripada *baseline*, dengan F1 makro uji
# `{python} f1_uji.mean():.2f`. Namun, hasilnya tidak merata: F1 untuk senang `{python} f1_uji[3]:.2f`,
# sedangkan untuk takut hanya `{python} f1_uji[1]:.2f`. Model ini lebih layak dipakai untuk memisahkan
# keluhan dari pujian daripada untuk menentukan perasaan seseorang.
#
# Sebelum mencoba model yang lebih besar, tanyakan apakah kelima kelas itu memang diperlukan dan bisa
# dibedakan secara konsisten. Jika data Anda bahkan belum punya label, Bagian
# [Belajar Tanpa Label](../tanpa-label/index.md) menunjukkan apa yang masih bisa dikerjakan.
#
# ## Coba Sendiri
#
# Tuliskan dugaan Anda dahulu, dan gunakan data latih saja.
#
# **1. Tiga kelas saja.** Isilah `dict` bernama `gabung` agar marah, takut, dan sedih dipetakan ke
# `"keluhan"`, sedangkan dua label lainnya ke namanya sendiri. Lalu, nilailah kembali tebakan dalam
# `pilihan`. Apakah modelnya menjadi lebih pandai?

# %% exercise="gabung"
gabung = {e: e for e in emosi}  # ganti baris ini

# %% check="gabung"
assert set(gabung) == set(emosi), "Kelima emosi harus menjadi kunci."
assert all(gabung[e] == "keluhan" for e in emosi[:3]), (
    "Ketiga emosi negatif harus menjadi 'keluhan'."
)
assert all(gabung[e] == e for e in emosi[3:]), (
    "Kedua emosi positif tidak boleh berubah."
)

# %% solution="gabung" caption="Skornya naik walaupun tidak satu tebakan pun diperbaiki. Tugasnyalah yang menjadi lebih mudah. Karena itu, skor dari dua tugas dengan kelas yang berbeda tidak boleh diadu."
gabung = {e: e if e in positif else "keluhan" for e in emosi}
y_tiga = [gabung[e] for e in y]
h_tiga = [gabung[e] for e in pilihan]

lima = f1_score(y, pilihan, average="macro")
tiga = f1_score(y_tiga, h_tiga, average="macro")
print(f"lima kelas {lima:.2f}, tiga kelas {tiga:.2f}")

# %% source="no"
assert tiga > lima, "umum: skornya naik"

# %% [markdown]
# **2. Naive Bayes dengan TF-IDF.** Pasangan ini sering dipakai dalam skripsi. Nilailah dengan `alpha`
# bawaan, lalu dengan `alpha=0.1`. Seberapa sering model menebak "cinta"?

# %% solution="nb-tfidf" caption="Nilai TF-IDF jauh lebih kecil daripada hitungan kata, sehingga tambahan 1 menenggelamkan buktinya dan kelas kecil jarang terpilih. Jika fiturnya diganti, alpha perlu disetel lagi."
f1_alpha = {}
for alpha in (1, 0.1):
    nb = make_pipeline(
        TfidfVectorizer(min_df=2), MultinomialNB(alpha=alpha)
    )
    h_nb = cross_val_predict(nb, teks, y, cv=lipatan)
    f1_alpha[alpha] = nilai(h_nb).mean()
    print(f"alpha {alpha:<3}: F1 {f1_alpha[alpha]:.2f}", end=", ")
    print(f"cinta {np.mean(h_nb == 'cinta'):.1%}")
print(f"porsi cinta sebenarnya {np.mean(y == 'cinta'):.1%}")

# %% source="no"
assert f1_alpha[0.1] > f1_alpha[1], "umum: alpha kecil menolong"

# %% [markdown]
# **3. Tanda baca.** Pemotong token bawaan membuang tanda seru. Emosi mana yang paling sering memakainya?
# Jadikan tanda itu token lewat argumen `token_pattern`, lalu bandingkan F1 makronya. Argumen itu
# menerima [ekspresi reguler](../teks/analisis-sentimen.md#token).

# %% solution="tanda-seru" caption="Tanda seru paling lazim pada ulasan marah. Dalam percobaan ini, mempertahankannya menaikkan F1 makro sedikit. Tanda baca pun bisa membawa informasi."
seru = teks.str.contains("!").groupby(y).mean()
for e in emosi:
    print(f"{e:6} {seru[e]:.0%}")

berseru = make_pipeline(
    TfidfVectorizer(min_df=2, token_pattern=r"\w\w+|!"),
    LogisticRegression(class_weight="balanced"),
)
h_seru = cross_val_predict(berseru, teks, y, cv=lipatan)
beda = nilai(h_seru) - f1["RL seimbang"]
print(f"selisih F1 {beda.mean():+.3f}", end=", ")
print(f"unggul {(beda > 0).sum()} dari 3 lipatan")

# %% source="no"
assert seru.idxmax() == "marah", "teks: paling lazim pada marah"
assert 0 < beda.mean() < 0.03, "teks: F1 naik sedikit"

# %% [markdown]
# **4. Kategori yang belum dikenal.** Sisihkan semua ulasan berkategori `Books` dari data latih, latih
# Naive Bayes dengan sisanya, lalu nilai pada ulasan buku itu. Bandingkan dengan tebakan NB dari validasi
# silang untuk ulasan yang sama.

# %% solution="kategori-baru" caption="Angka kedua meniru toko yang baru mulai menjual buku. Di sini keduanya hampir sama. Namun, ulasannya sedikit dan ukuran data latih kedua model berbeda, jadi ulangi untuk kategori lain sebelum menarik kesimpulan."
buku = (latih["Category"] == "Books").to_numpy()
asing = make_pipeline(CountVectorizer(min_df=2), MultinomialNB())
asing.fit(teks[~buku], y[~buku])
pernah = np.mean(tebakan["NB"][buku] == y[buku])
belum = asing.score(teks[buku], y[buku])
print(f"akurasi pada {buku.sum()} ulasan buku")
print(f"  pernah melihat buku {pernah:.2f}")
print(f"  belum pernah        {belum:.2f}")

# %% source="no"
assert abs(pernah - belum) < 0.03, "teks: keduanya hampir sama"

# %% [markdown]
# ## Referensi Resmi
#
# - Sutoyo, R., Achmad, S., Chowanda, A., Andangsari, E. W., dan Isa, S. M. (2022). *PRDECT-ID: Indonesian
#   product reviews dataset for emotions classification tasks*. *Data in Brief*, 44, 108554. Sumber ulasan
#   dan labelnya; lisensinya tercantum di [Sumber Data](../sumber-data.md).
# - [Feature extraction](https://scikit-learn.org/stable/modules/feature_extraction.html): token, kantong
#   kata, dan TF-IDF.
# - [Metrics and scoring](https://scikit-learn.org/stable/modules/model_evaluation.html): F1 untuk banyak
#   kelas dan matriks konfusi.
