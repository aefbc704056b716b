#include "core/revisions/Revision.h"

#include "core/play/JsonFields.h"

#include <QCryptographicHash>

namespace recre {
namespace {

constexpr int maxGeneration = 0xFFFFFF;
constexpr int generationDigits = 6;
constexpr int valueDigits = 10;

void addFollowed(Revision& later, const Revision& earlier)
{
    later.follows.insert(earlier.follows.begin(), earlier.follows.end());
    if (earlier.id() != later.id())
        later.follows.insert(earlier.id());
    while (std::ssize(later.follows) > Revision::maxFollowed)
        later.follows.erase(later.follows.begin());
}

} // namespace

QString idFromText(const QString& text)
{
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).left(16).toHex();
}

QString Revision::id() const
{
    return QString("%1").arg(generation, generationDigits, 16, QChar('0')) + idFromText(value).first(valueDigits);
}

Revision Revision::next(const QString& newValue) const
{
    // A value from a cartable of release 1.1 is generation 1 on the computer that made the cartable.
    const Revision earlier{value, std::max(generation, 1), follows};
    Revision next{newValue, std::min(earlier.generation + 1, maxGeneration)};
    addFollowed(next, earlier);
    return next;
}

std::optional<Revision> Revision::merge(Revision other)
{
    if (other.id() > id())
        std::swap(*this, other);
    if (other.value == value) {
        addFollowed(*this, other);
        return std::nullopt;
    }
    return other.generation == 0 || follows.contains(other.id()) ? std::nullopt : std::optional(other);
}

QJsonObject Revision::toJson() const
{
    return {{"value", value},
            {"generation", generation},
            {"follows", QJsonArray::fromStringList({follows.begin(), follows.end()})}};
}

Revision Revision::fromJson(const QJsonObject& json)
{
    const JsonFields fields(json);
    const QStringList follows = fields.texts("follows");
    const auto isId = [](const QString& id) { return id.size() == generationDigits + valueDigits; };
    if (follows.size() > maxFollowed || !std::ranges::all_of(follows, isId))
        fields.refuse("follows");
    return {fields.text("value"), fields.integer("generation", 0, maxGeneration), {follows.begin(), follows.end()}};
}

} // namespace recre
