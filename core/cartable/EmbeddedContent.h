#pragma once

#include "core/cartable/Cartable.h"

namespace recre::cartable {

/// Compares the custom deck or level inside a game with what the data folder has. Used by KeepBanner.
class EmbeddedContent {
    Q_DECLARE_TR_FUNCTIONS(EmbeddedContent)

public:
    struct Offer {
        QString text;
        QString action;
        /// Saves the deck or level, and returns a sentence that says where. Throws a UserError.
        std::function<QString()> keep;
    };

    /// A warning if the data folder lacks some photos of the setup's deck; otherwise an empty string.
    static QString missingPhotos(const Setup& setup, const QString& dataFolder);
    /// An offer to save the setup's custom deck or level. Empty if there is none, or if the folder already has it.
    static std::optional<Offer> offer(const Setup& setup, const QString& dataFolder);
};

} // namespace recre::cartable
