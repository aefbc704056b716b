#pragma once

#include "core/play/Option.h"

#include <memory>

namespace recre {

/// A game's Options struct, handled through its description by code that does not know its type. The struct has
/// default values and a describe() function:
///
///     std::vector<Option> Options::describe() { return {Option::size(size, 3, 9), Option::flag("walls", hasWalls)}; }
///
/// The order is that of the digits in game codes. Once a game is released, new options go at the end.
class OptionList {
public:
    /// The description of a new struct with its default values.
    template <typename Options>
    static OptionList of()
    {
        const auto options = std::make_shared<Options>();
        return {options, options->describe()};
    }
    static OptionList none() { return {nullptr, {}}; }

    /// Throws a UserError.
    template <typename Options>
    static Options fromJson(const QJsonObject& json)
    {
        Options options;
        OptionList(nullptr, options.describe()).read(json);
        return options;
    }
    template <typename Options>
    static QJsonObject toJson(const Options& options)
    {
        // describe() takes the values that it finds for the defaults.
        Options copy;
        const OptionList list(nullptr, copy.describe());
        copy = options;
        return list.json();
    }

    /// read() and unpack() throw a UserError.
    OptionList& read(const QJsonObject& json);
    OptionList& unpack(CodePacker& digits);
    QJsonObject json() const;
    /// Returns false if no code can hold the options.
    bool pack(CodePacker& digits) const;
    QStringList settableKeys() const;
    /// The form's fields with their keys, check boxes last.
    std::vector<std::pair<QString, FormField>> formFields(int seats) const;

private:
    OptionList(std::shared_ptr<void> values, std::vector<Option> options)
        : m_values(std::move(values)), m_options(std::move(options))
    {
    }

    /// Keeps alive the struct that the options refer to.
    std::shared_ptr<void> m_values;
    std::vector<Option> m_options;
};

} // namespace recre
