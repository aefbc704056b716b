#pragma once

#include "core/play/Random.h"

#include <QCoreApplication>
#include <QJsonObject>
#include <QStringList>

namespace recre {

/// What one card shows.
struct Face {
    enum class Kind : std::uint8_t { Picture, PictureName, Text, Letter, Dots, Photo };

    Kind kind = Kind::Picture;
    /// The index of the picture, which also stands in for a photo that is gone; or the number of dots.
    int number = 0;
    /// The words, or the photo's hash.
    QString text;
    /// The word that goes with a photo, if any. It stands in for the photo if that is gone.
    QString caption;
    /// A photo is fitted on its card, instead of cropped to fill it.
    bool isWhole = false;

    friend bool operator==(const Face&, const Face&) = default;
};

using FacePair = std::array<Face, 2>;

struct WordPair {
    QString left;
    QString right;

    friend bool operator==(const WordPair&, const WordPair&) = default;
};

/// The pairs from which a table is dealt.
struct Deck {
    Q_DECLARE_TR_FUNCTIONS(Deck)

public:
    /// The last two are the player's own.
    enum class Kind : std::uint8_t { Pictures, Letters, Numbers, Products, Words, Pairs, Photos };

    static constexpr std::array builtIn{Kind::Pictures, Kind::Letters, Kind::Numbers, Kind::Products, Kind::Words};
    static constexpr int minPairs = 2;
    static constexpr int maxPairs = 1000;
    static constexpr int maxWordLength = 60;

    Kind kind = Kind::Pictures;
    /// Given by the player.
    QString ownName;
    std::vector<WordPair> pairs;
    /// Lower-case hexadecimal SHA-256 hashes.
    QStringList photos;
    /// One for each photo, which it is paired with; or none, and each photo is paired with itself.
    QStringList words;
    bool showsWholePhotos = false;

    friend bool operator==(const Deck&, const Deck&) = default;

    static Deck fromJson(const QJsonObject& json);
    QJsonObject toJson() const;

    bool isPersonal() const { return kind == Kind::Pairs || kind == Kind::Photos; }
    QString id() const;
    QString name() const;
    /// How many a table can hold: fewer than the deck has, if some could be mistaken for each other.
    int pairCount() const;
    /// In order, with those that could be mistaken for each other.
    std::vector<FacePair> everyPair() const;
    /// No two of them can be mistaken for each other. Throws a UserError if the deck is too small.
    std::vector<FacePair> draw(int count, Random random) const;
};

/// The face in words, for screen readers and hints.
QString describe(const Face& face);

} // namespace recre
