#include "core/decks/Headings.h"

#include <QRegularExpression>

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
        "|francese|fr|en)s?";
    static const QRegularExpression heading(
        QRegularExpression::anchoredPattern(name + R"((?:\s(?:en\s|de\s|in\s)?)" + name + R"()?(?:\s?[12]|\s[ab])?)"));
    return plain(text).contains(heading);
}

bool isAsideHeading(const QString& text)
{
    static const QRegularExpression heading(QRegularExpression::anchoredPattern(
        "(?:remarque|commentaire|note|observation|exemple|numero|genre|nature|categorie|theme|chapitre|lecon|unite|niveau"
        "|page|prononciation|phonetique|remark|comment|example|gender|category|topic|chapter|lesson|unit|level|tag|type"
        "|pronunciation|part of speech|rank|index|audio|image)s?|no|num|id|pos|ipa"));
    return text == "#" || text.toUpper() == "N°" || plain(text).contains(heading);
}

} // namespace recre
