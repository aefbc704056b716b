#include "core/classroom/Enrolment.h"

#include "core/decks/Deck.h"
#include "core/play/Pictures.h"
#include "core/sheets/CleanWord.h"
#include "core/storage/ProfileTable.h"

namespace recre {
namespace {

/// An id for each name, which depends on the whole list but not on its order. Equal names go by their order.
QStringList idsFor(const QStringList& names)
{
    QStringList sorted = names;
    sorted.sort();
    const QString wholeList = sorted.join('\n');
    QStringList ids;
    for (qsizetype i = 0; i < names.size(); ++i)
        ids << idFromText(QString::number(sorted.indexOf(names[i]) + names.first(i).count(names[i])) + '\n' +
                          wholeList);
    return ids;
}

/// Fits a name to a profile. In a name that is too long, the last words are reduced to their initials.
QString shortened(const QString& name)
{
    QStringList words = name.split(' ');
    for (auto word = words.size() - 1; word > 0 && words.join(' ').size() > Profile::maxNameLength; --word) {
        if (words[word].size() > 2 && words[word].front().isLetter())
            words[word] = words[word].first(1) + '.';
    }
    return storage::profiles::cleanName(words.join(' '));
}

/// The keys under which a line may be known. Release 1.1 kept a pupil's whole name, shortened, as the profile's name.
QStringList keysOf(const PupilName& name)
{
    return {name.key(), PupilName{shortened(name.full())}.key(),
            PupilName{shortened(name.family + ' ' + name.given)}.key()};
}

int numberFrom(const QString& text, int choices)
{
    return idFromText(text).first(6).toInt(nullptr, 16) % choices;
}

} // namespace

Enrolment::Enrolment(ItemIndex& index, const ClassList& list, Options options)
    : m_index(index), m_options(std::move(options)), m_listedClassName(list.className)
{
    for (const ClassList::Pupil& pupil : list.pupils)
        m_lines.push_back({pupil.name});
    giveIdentities();
    chooseClass();
    // A name alone is a newcomer, even if somebody has that name.
    if (m_lines.size() == 1)
        return;

    Pupils candidates = m_class != nullptr ? pupilsOf(m_class) : Pupils();
    if (const Pupils classless = pupilsOf(nullptr); m_class == nullptr && sharesHalf(match(classless)))
        candidates = classless;
    const Pupils matches = match(candidates);
    for (std::size_t line = 0; line < m_lines.size(); ++line) {
        m_lines[line].pupil = matches[line];
        for (const QString& id : m_identities[line]) {
            LocalItem* known = index.find(ItemKind::Profile, id);
            if (known != nullptr && m_lines[line].pupil == nullptr && std::ranges::count(matches, known) == 0)
                m_lines[line].pupil = known;
        }
    }
    for (LocalItem* pupil : m_class != nullptr ? candidates : Pupils()) {
        if (pupil->isLive() && std::ranges::count(m_lines, pupil, &Line::pupil) == 0)
            m_missing.push_back(pupil);
    }
}

QString Enrolment::className() const
{
    const QString kept = m_class != nullptr ? m_class->name : m_listedClassName;
    const QString name =
        cleanWord((cleanWord(m_options.className).isEmpty() ? kept : m_options.className).left(Deck::maxWordLength));
    return name.isEmpty() ? tr("Ma classe") : name;
}

QString Enrolment::fullNameOf(const LocalItem& pupil)
{
    const QString listName = pupil.shared.value(Property::ListName);
    return listName.isEmpty() ? pupil.name : listName.simplified();
}

void Enrolment::apply()
{
    const QString name = className();
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    if (m_class == nullptr)
        m_class = m_index.find(ItemKind::Class, m_listId);
    if (m_class == nullptr)
        m_class = &m_index.add({.shared = {ItemKind::Class, {m_listId}, now}});
    if (m_index.find(ItemKind::Class, m_listId) == nullptr)
        m_index.addIds(*m_class, {m_listId});
    absorbTwinClasses();
    if (name != m_class->name)
        m_class->shared.set(Property::Name, name);

    for (std::size_t line = 0; line < m_lines.size(); ++line) {
        LocalItem* pupil = m_lines[line].pupil;
        std::set<QString> ids = m_identities[line];
        // An id that a profile outside the class has is the same pupil, enrolled afresh on another computer.
        std::erase_if(ids, [&](const QString& id) {
            LocalItem* other = m_index.find(ItemKind::Profile, id);
            const bool isElsewhere = other != nullptr && other != pupil;
            const bool isSame =
                isElsewhere && pupil != nullptr && std::ranges::count(m_lines, other, &Line::pupil) == 0;
            if (isSame) {
                std::erase(m_missing, other);
                m_index.absorb(*pupil, *other);
            }
            return isElsewhere && !isSame;
        });
        if (pupil == nullptr) {
            if (ids.empty())
                ids = {QUuid::createUuid().toString(QUuid::Id128)};
            pupil = &m_index.add({.shared = {ItemKind::Profile, ids, now + static_cast<qint64>(line)}});
        }
        m_index.addIds(*pupil, ids);
        applyTo(*pupil, m_lines[line].name);
    }
    for (LocalItem* pupil : m_missing) {
        if (m_options.leavers.contains(pupil->profile()))
            pupil->shared.setRemoved(true);
    }
    giveFaces();
}

QString Enrolment::outcome() const
{
    const auto staying = static_cast<int>(std::ranges::count_if(m_lines, &Line::stays));
    const auto leaving = static_cast<int>(std::ranges::count_if(
        m_missing, [this](const LocalItem* pupil) { return m_options.leavers.contains(pupil->profile()); }));
    QStringList parts{tr("%n élèves ajoutés", nullptr, static_cast<int>(m_lines.size()) - staying)};
    if (staying > 0)
        parts << tr("%n déjà là", nullptr, staying);
    if (leaving > 0)
        parts << tr("%n retirés", nullptr, leaving);
    return tr("Classe « %1 » : %2.").arg(className(), parts.join(", "));
}

/// The same list gives the same ids on every computer, so pupils enrolled on each are the same people.
void Enrolment::giveIdentities()
{
    if (m_lines.size() == 1) {
        m_identities = {{QUuid::createUuid().toString(QUuid::Id128)}};
        m_listId = QUuid::createUuid().toString(QUuid::Id128);
        return;
    }
    QStringList keys;
    QStringList spellings;
    for (const Line& line : m_lines) {
        keys << line.name.key();
        spellings << line.name.full().toCaseFolded().replace(u'’', '\'');
    }
    // The ids from the exact spellings are those that release 1.1 gave.
    const QStringList byKey = idsFor(keys);
    const QStringList bySpelling = idsFor(spellings);
    for (qsizetype line = 0; line < keys.size(); ++line)
        m_identities.push_back({byKey[line], bySpelling[line]});
    keys.sort();
    m_listId = idFromText(keys.join('\n'));
}

/// Live pupils come first, then the oldest. With no class: the profiles that are in none.
Enrolment::Pupils Enrolment::pupilsOf(const LocalItem* schoolClass) const
{
    Pupils pupils;
    for (LocalItem& item : m_index.items()) {
        const bool isCandidate = item.isLive() || (item.presence == Presence::InTrash && schoolClass != nullptr);
        if (item.is(ItemKind::Profile) && isCandidate && m_index.classOf(item) == schoolClass)
            pupils.push_back(&item);
    }
    std::ranges::stable_sort(pupils, {},
                             [](const LocalItem* pupil) { return std::pair(pupil->presence, pupil->shared.created); });
    return pupils;
}

Enrolment::Pupils Enrolment::match(Pupils candidates) const
{
    QStringList keys;
    for (const LocalItem* pupil : candidates) {
        const auto respelt = m_options.respelt.find(pupil->profile());
        keys << (respelt != m_options.respelt.end() ? respelt->second : PupilName{fullNameOf(*pupil)}.key());
    }
    Pupils matches;
    for (const Line& line : m_lines) {
        qsizetype found = -1;
        for (const QString& key : keysOf(line.name))
            found = found < 0 ? keys.indexOf(key) : found;
        matches.push_back(found < 0 ? nullptr : candidates[found]);
        if (found >= 0) {
            keys.removeAt(found);
            candidates.erase(candidates.begin() + found);
        }
    }
    return matches;
}

bool Enrolment::sharesHalf(const Pupils& matches) const
{
    return m_lines.size() > 1 && 2 * std::ranges::count(matches, nullptr) <= std::ssize(m_lines);
}

void Enrolment::chooseClass()
{
    if (m_options.classId) {
        m_class = m_index.find(ItemKind::Class, *m_options.classId);
        return;
    }
    auto fewestNew = std::ssize(m_lines);
    for (const SchoolClass& schoolClass : SchoolClass::all(m_index)) {
        LocalItem* item = m_index.find(ItemKind::Class, schoolClass.id);
        if (schoolClass.name.compare(cleanWord(m_options.className), Qt::CaseInsensitive) == 0) {
            m_class = item;
            return;
        }
        if (const Pupils matches = match(pupilsOf(item));
            sharesHalf(matches) && std::ranges::count(matches, nullptr) < fewestNew) {
            fewestNew = std::ranges::count(matches, nullptr);
            m_class = item;
        }
    }
}

/// Two versions of a list, each enrolled on its own computer, have made two classes of the same pupils.
void Enrolment::absorbTwinClasses()
{
    for (const SchoolClass& other :
         m_options.classId == QString() ? std::vector<SchoolClass>() : SchoolClass::all(m_index)) {
        LocalItem* twin = m_index.find(ItemKind::Class, other.id);
        const Pupils matches = match(pupilsOf(twin));
        const auto shared = std::ssize(matches) - std::ranges::count(matches, nullptr);
        if (twin == m_class || !sharesHalf(matches) || 2 * shared < std::ssize(other.pupils))
            continue;
        for (std::size_t line = 0; line < m_lines.size(); ++line) {
            LocalItem*& pupil = m_lines[line].pupil;
            if (matches[line] == nullptr || std::ranges::count(m_lines, matches[line], &Line::pupil) > 0)
                continue;
            if (pupil == nullptr)
                pupil = matches[line];
            else
                m_index.absorb(*pupil, *matches[line]);
        }
        m_index.absorb(*m_class, *twin);
    }
}

void Enrolment::applyTo(LocalItem& pupil, const PupilName& name) const
{
    VersionedItem& item = pupil.shared;
    // The profile's name follows the list's spelling, unless somebody has chosen another.
    const QString listName = item.value(Property::ListName);
    const bool isRespelt = PupilName{listName}.key() != name.key();
    const bool isSwapped =
        !isRespelt && listName.contains('\t') && plainWords(listName.section('\t', 0, 0)) != plainWords(name.given);
    const bool isNickname = !listName.isEmpty() ? item.value(Property::Name) != shortened(listName.section('\t', 0, 0))
                                                : !keysOf(name).contains(PupilName{item.value(Property::Name)}.key());
    if (isRespelt || isSwapped) {
        item.set(Property::ListName, name.given + '\t' + name.family);
        if (!isNickname || !item.properties.contains(Property::Name))
            item.set(Property::Name, shortened(name.given));
    }
    if (m_index.classOf(pupil) != m_class)
        item.set(Property::Class, m_class->firstId());
    item.setRemoved(false);
    pupil.presence = Presence::Live;
}

/// Gives each newcomer an animal that no classmate has, as far as there are enough. It depends on the pupil's name, so
/// computers mostly agree.
void Enrolment::giveFaces()
{
    Pupils pupils = pupilsOf(m_class);
    std::map<QString, int> uses;
    for (const LocalItem* pupil : pupils)
        uses[pupil->shared.value(Property::Avatar)] += pupil->isLive() ? 1 : 0;
    std::ranges::stable_sort(pupils, {}, [](const LocalItem* pupil) { return PupilName{fullNameOf(*pupil)}.key(); });
    for (LocalItem* pupil : pupils) {
        if (pupil->shared.properties.contains(Property::Avatar))
            continue;
        const QString key = PupilName{fullNameOf(*pupil)}.key();
        std::vector<Picture> pictures(allPictures().begin(), allPictures().end());
        std::ranges::rotate(pictures, pictures.begin() + numberFrom(key, Picture::count));
        const QString avatar =
            std::ranges::min(pictures, {}, [&uses](const Picture& picture) { return uses[picture.id]; }).id;
        ++uses[avatar];
        pupil->shared.set(Property::Avatar, avatar);
        pupil->shared.set(Property::Colour, QString::number(numberFrom(key + avatar, Profile::colourCount)));
        pupil->shared.set(Property::SmallChild, "0");
    }
}

} // namespace recre
