"""The headers that designers give their columns, in the main languages."""

#: For each meaning, the surest first.
HEADER_WORDS = {
    "name": (
        "card name, title, card title, nom, titre, nombre, nome, titel, label, card, cardname, kartenname, "
        "nom de la carte, nombre de la carta, nome da carta, titulo, titolo, naam, navn, namn, nimi,"
        " nazwa, nazev, nev, "
        "isim, nama, название, имя, назва, όνομα, 名称, 名稱, 名字, 卡名, 卡牌名称, 卡牌名稱, 名前,"
        " カード名, 이름, 카드명, "
        "שם, الاسم, اسم, नाम, ชื่อ"
    ),
    "copies": (
        "qty, count, quantity, card count, item count, number of copies, no of copies, num copies, duplication, "
        "quantite, qte, exemplaires, anzahl, cantidad, copias, nb, amount, amt, number of cards, no of cards, "
        "menge, kopien, quantidade, qtd, qtde, quantita, copie, aantal, antal, antall, maara, ilosc,"
        " pocet, darab, adet, "
        "jumlah, so luong, количество, кол-во, кількість, ποσότητα, 数量, 數量, 张数, 張數, 枚数, 수량,"
        " 매수, כמות, الكمية, "
        "العدد, संख्या, จำนวน, nombre, number, num, #"
    ),
    "text": (
        "rules text, card text, effect, effects, ability, abilities, rules, instructions, texte, effet, effets, texto, "
        "efecto, effekt, description, descripcion, beschreibung, kartentext, regeltext, fahigkeit, efeito, descricao, "
        "habilidad, habilidade, testo, effetto, descrizione, tekst, beschrijving, efekt, opis, popis, teksti, metin, "
        "etki, aciklama, efek, текст, эффект, описание, ефект, опис, κείμενο, 效果, 描述, 文本, 说明,"
        " 說明, 効果, テキスト, 説明, "
        "효과, 설명, טקסט, תיאור, النص, الوصف, التأثير, विवरण"
    ),
    "plays_as": "playsas",
    "type": (
        "card type, kind, tipo, typ, category, categorie, deck, kartentyp, kategorie, categoria, soort, rodzaj, "
        "тип, 类型, 類型, 种类, 種類, タイプ, 종류, 유형, סוג, النوع"
    ),
    "cost": (
        "cout, coste, costo, kosten, price, custo, koszt, kostnad, maliyet, стоимость, цена, вартість, 费用, 費用, "
        "コスト, 비용, עלות, التكلفة"
    ),
    "id": "card id, id version",
    "flavour": "flavor, flavour text, flavor text, lore",
    "art": (
        "image, image link, picture, artwork, illustration, icon, icone, bild, imagen, imagem, immagine, afbeelding, "
        "obrazek, изображение, картинка, 图片, 圖片, 画像, 이미지"
    ),
    "back": "verso, card back, ruckseite, reverso, dorso, рубашка, 卡背, 裏面",
    "colour": "color, couleur, farbe",
    "defence": "defense",
}

#: Columns of numbers that nobody would take for the copies.
STATS = (
    "attack, atk, att, power, strength, str, damage, dmg, health, hp, life, toughness, defence, defense, def, armour, "
    "armor, shield, block, guard, points, point, pts, vp, victory points, score, coins, gold, money, mana, energy, "
    "level, tier, rank, value, speed, range, move, initiative, cost, price, age, era, players, rarity, uniqueness"
)
