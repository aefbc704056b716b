#include "core/games/snake/level/LooseJson.h"

#include "core/play/UserError.h"

#include <QCoreApplication>

namespace recre::snake {
namespace {

constexpr int maxDepth = 32;

class LooseParser {
    Q_DECLARE_TR_FUNCTIONS(LooseParser)

public:
    explicit LooseParser(LooseDocument& document) : m_document(document), m_text(document.text) {}

    void readDocument();

private:
    bool atEnd() const { return m_at >= m_text.size(); }
    QChar peek() const { return atEnd() ? QChar() : m_text[m_at]; }
    bool sees(QStringView word) const { return m_text.sliced(m_at).startsWith(word); }
    bool take(QChar character);
    bool takeDigits();
    void skipLine();
    void skipBlanks();
    bool skipFence();

    void readValue(int depth);
    void readContainer(QChar closer, int depth);
    void readKey(int depth);
    void readText();
    void readNumber();
    void readWord();

    [[noreturn]] void refuseCharacter() const;
    [[noreturn]] void refuse(qsizetype position, const QString& cause) const;

    LooseDocument& m_document;
    QStringView m_text;
    int m_at = 0;
};

void LooseParser::readDocument()
{
    skipBlanks();
    if (skipFence()) {
        while (peek().isLetterOrNumber() || peek() == ' ')
            ++m_at;
        skipBlanks();
    }
    if (atEnd())
        throw UserError(tr("le fichier est vide"));
    if (peek() != '{' && peek() != '[')
        refuse(m_at, tr("ce n’est pas un niveau en JSON, qui commencerait par « { »"));
    readValue(0);
    skipBlanks();
    skipFence();
    skipBlanks();
    if (!atEnd())
        refuse(m_at, tr("il y a du texte en trop après la fin du niveau"));
}

bool LooseParser::take(QChar character)
{
    const bool isThere = peek() == character;
    m_at += isThere ? 1 : 0;
    return isThere;
}

bool LooseParser::takeDigits()
{
    const int start = m_at;
    while (peek() >= u'0' && peek() <= u'9')
        ++m_at;
    return m_at > start;
}

void LooseParser::skipLine()
{
    while (!atEnd() && peek() != '\n')
        ++m_at;
}

void LooseParser::skipBlanks()
{
    for (;;) {
        // Text pasted from the web brings invisible characters with it.
        const QChar next = peek();
        if (next.isSpace() || next == u'\u200B' || next == QChar::ByteOrderMark) {
            ++m_at;
        } else if (next == '#' || (next == '/' && sees(u"//"))) {
            skipLine();
        } else if (next == '/' && sees(u"/*")) {
            const qsizetype end = m_text.indexOf(u"*/", m_at + 2);
            if (end < 0)
                refuse(m_at, tr("ce commentaire n’est jamais refermé"));
            m_at = static_cast<int>(end) + 2;
        } else {
            return;
        }
    }
}

bool LooseParser::skipFence()
{
    const bool isFence = sees(u"```") || sees(u" ~");
    while (isFence && (peek() == '`' || peek() == '~'))
        ++m_at;
    return isFence;
}

void LooseParser::readValue(int depth)
{
    const std::size_t index = m_document.nodes.size();
    m_document.nodes.push_back({.begin = m_at});
    const QChar first = peek();
    if (first == '[' || first == '{')
        readContainer(first == '[' ? u']' : u'}', depth + 1);
    else if (first == '"')
        readText();
    else if (first.isDigit() || first == '-')
        readNumber();
    else
        readWord();
    m_document.nodes[index].end = m_at;
    m_document.nodes[index].next = static_cast<int>(m_document.nodes.size());
}

void LooseParser::readContainer(QChar closer, int depth)
{
    if (depth > maxDepth)
        refuse(m_at, tr("il y a plus de %1 niveaux d’imbrication").arg(maxDepth));
    const int opening = m_at++;
    for (skipBlanks(); !take(closer); skipBlanks()) {
        if (atEnd())
            refuse(opening, tr("il manque un « %1 » pour refermer ce « %2 »").arg(closer).arg(m_text[opening]));
        const int start = m_at;
        if (closer == '}')
            readKey(depth);
        readValue(depth);
        const int end = m_at;
        skipBlanks();
        if (take(',') || peek() == closer || atEnd())
            continue;
        if (peek() == ':' && closer == ']')
            refuse(start, tr("il manque un « ] » avant cette clé"));
        if (peek() == ']' || peek() == '}')
            refuse(m_at, tr("il faudrait un « %1 » ici, et non un « %2 »").arg(closer).arg(peek()));
        if (peek().isLetterOrNumber() || QStringView(u"\"[{-").contains(peek()))
            refuse(end, tr("il manque une virgule"));
        refuseCharacter();
    }
}

void LooseParser::readKey(int depth)
{
    if (peek().isLetterOrNumber() || peek() == '[' || peek() == '{')
        refuse(m_at, tr("il faudrait ici une clé entre guillemets droits (\")"));
    if (peek() != '"')
        refuseCharacter();
    readValue(depth);
    const int end = m_at;
    skipBlanks();
    if (!take(':'))
        refuse(end, tr("il manque « : » après la clé"));
    skipBlanks();
    if (peek() == ',' || peek() == '}')
        refuse(m_at, tr("il manque une valeur"));
}

void LooseParser::readText()
{
    const int opening = m_at++;
    for (; !take('"'); ++m_at) {
        take('\\');
        if (atEnd() || peek() == '\n')
            refuse(opening, tr("il manque un guillemet pour refermer ce texte"));
    }
}

void LooseParser::readNumber()
{
    const int start = m_at;
    take('-');
    bool isValid = takeDigits() && (!take('.') || takeDigits());
    if (take('e') || take('E')) {
        if (!take('-'))
            take('+');
        isValid = takeDigits() && isValid;
    }
    if (!isValid || peek().isLetter() || peek() == '.')
        refuse(start, tr("ce nombre est mal écrit"));
}

void LooseParser::readWord()
{
    const int start = m_at;
    while (peek().isLetterOrNumber())
        ++m_at;
    const QStringView word = m_text.sliced(start, m_at - start);
    if (word.isEmpty())
        refuseCharacter();
    if (word != u"true" && word != u"false" && word != u"null")
        refuse(start, tr("« %1 » n’est ni un nombre, ni un texte entre guillemets").arg(word.left(30)));
}

void LooseParser::refuseCharacter() const
{
    if (atEnd())
        refuse(m_at, tr("le fichier s’arrête trop tôt"));
    if (peek() == ',')
        refuse(m_at, tr("il y a une virgule en trop"));
    if (QStringView(u"'‘’“”«»`").contains(peek()))
        refuse(m_at, tr("il faut des guillemets droits (\") à la place de %1").arg(peek()));
    if (peek() == '(')
        refuse(m_at, tr("il faut des crochets à la place des parenthèses"));
    if (peek() == ';')
        refuse(m_at, tr("il faut une virgule à la place du point-virgule"));
    if (!peek().isPrint())
        refuse(m_at, tr("il y a un caractère illisible"));
    refuse(m_at, tr("le caractère « %1 » n’a pas sa place ici").arg(peek()));
}

void LooseParser::refuse(qsizetype position, const QString& cause) const
{
    throw UserError(m_document.locate(position, cause));
}

} // namespace

LooseDocument parseLooseJson(QString text)
{
    LooseDocument document{.text = std::move(text)};
    // A value and its comma take two characters at least.
    document.nodes.reserve(document.text.size() / 2 + maxDepth);
    LooseParser(document).readDocument();
    return document;
}

} // namespace recre::snake
