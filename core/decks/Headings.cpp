#include "core/decks/Headings.h"

#include <QLocale>
#include <QRegularExpression>
#include <QSet>

namespace recre {
namespace {

/// The text in lower case, without accents or punctuation.
QString plain(const QString& text)
{
    static const QRegularExpression accents(R"(\p{Mn})");
    static const QRegularExpression separators(R"([\W_]+)", QRegularExpression::UseUnicodePropertiesOption);
    constexpr int longestHeading = 60;
    if (text.size() > longestHeading)
        return {};
    return text.normalized(QString::NormalizationForm_D).toLower().remove(accents).replace(separators, " ").trimmed();
}

/// Whether a plain() text is the name of a language, in English or in that language.
bool isLanguageName(const QString& text)
{
    static const QSet<QString> names = [] {
        // The shortest names, such as Ewe and Fang, are also common words.
        constexpr int shortestName = 5;
        QSet<QString> found;
        for (int id = QLocale::C + 1; id <= QLocale::LastLanguage; ++id) {
            const auto language = static_cast<QLocale::Language>(id);
            if (const QLocale locale(language); locale.language() == language)
                found << plain(QLocale::languageToString(language)) << plain(locale.nativeLanguageName());
        }
        found.removeIf([](const QString& name) { return name.size() < shortestName && name.toLatin1() == name; });
        return found;
    }();
    return names.contains(text);
}

} // namespace

bool isHeading(const QString& text)
{
    static const QString name =
        "(?:mot|terme|expression|traduction|definition|synonyme|contraire|question|reponse|solution|recto|verso"
        "|gauche|droite|carte|face|cote|colonne|calcul|operation|resultat|nombre|chiffre|lettre|fraction|decimal"
        "|pays|capitale|date|evenement|auteur|(?:oe|œ)uvre|nom|symbole|verbe|infinitif|participe|singulier|pluriel"
        "|masculin|feminin|majuscule|minuscule|francais|anglais|allemand|espagnol|italien|portugais|latin"
        "|word|term|translation|meaning|answer|result|front|back|left|right|card|side|column|country|capital"
        "|vocabulaire|signification|sens|preterit|passe|base|verbale|langue|neerlandais|russe|chinois|japonais|arabe"
        "|vocabulary|vocab|phrase|verb|infinitive|past|participle|singular|plural|language|source|target|name|symbol"
        "|french|english|german|spanish|italian|portuguese|dutch|russian|chinese|japanese|arabic|kanji|hanzi"
        "|deutsch|englisch|franzosisch|wort|ubersetzung|espanol|ingles|frances|palabra|traduccion|italiano|inglese"
        "|grec|polonais|suedois|danois|norvegien|turc|roumain|ukrainien|coreen|hebreu|breton|occitan|corse|creole|alsacien"
        "|adjectif|adverbe|pronom|antonyme|homonyme|conjugaison|orthographe|ecriture|enonce|formule|produit|abreviation"
        "|adjective|noun|pronoun|synonym|antonym|opposite|bedeutung|vokabel|significado|parola|traduzione"
        "|francese|fr|en)s?";
    static const QRegularExpression heading(
        QRegularExpression::anchoredPattern(R"((?:(?:son|sa|leur|en|in)\s)?)" + name +
                                            R"((?:\s(?:en\s|de\s|du\s|in\s)?)" + name + R"()?(?:\s?[12]|\s[ab])?)"));
    return plain(text).contains(heading) || isLanguageName(plain(text));
}

bool isAsideHeading(const QString& text)
{
    static const QRegularExpression heading(QRegularExpression::anchoredPattern(
        "(?:remarque|commentaire|note|observation|exemple|numero|chapitre|lecon|unite|niveau"
        "|page|prononciation|phonetique|remark|comment|example|chapter|lesson|unit|level|tag|transcription"
        "|pronunciation|part of speech|rank|index|audio|image)s?|no|num|id|pos|ipa|api|vu|appris|acquis"));
    return text == "#" || text.toUpper() == "N°" || plain(text).contains(heading);
}

bool isCategoryHeading(const QString& text)
{
    static const QRegularExpression heading(QRegularExpression::anchoredPattern(
        "(?:type|genre|nature|categorie|theme|gender|category|topic|pinyin|romaji)s?"));
    return plain(text).contains(heading);
}

} // namespace recre
