#pragma once

#include <QtGlobal>

#include <algorithm>
#include <cmath>
#include <compare>
#include <limits>

namespace jobfit {

/// A whole-number quotient, rounded up. Both arguments are positive or zero.
template <class Integer>
constexpr Integer divideRoundingUp(Integer dividend, Integer divisor) {
    return dividend / divisor + (dividend % divisor == 0 ? 0 : 1);
}

/// An amount counted in whole base units, so that no floating-point dust can add a rounding step.
/// Sums and products saturate instead of overflowing.
template <class Unit>
class Quantity {
public:
    constexpr Quantity() = default;
    constexpr explicit Quantity(qint64 count) : m_count(count) {}

    [[nodiscard]] constexpr qint64 count() const { return m_count; }
    [[nodiscard]] constexpr bool isZero() const { return m_count == 0; }
    /// How many of `unit` cover this amount.
    [[nodiscard]] constexpr qint64 covering(Quantity unit) const { return divideRoundingUp(m_count, unit.m_count); }
    [[nodiscard]] constexpr Quantity roundedUp(Quantity step) const { return step * covering(step); }
    [[nodiscard]] constexpr Quantity roundedDown(Quantity step) const { return step * (m_count / step.m_count); }

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the comparison with 0 for a pointer
    friend constexpr auto operator<=>(Quantity, Quantity) = default;
    friend constexpr Quantity operator+(Quantity left, Quantity right) {
        qint64 sum = 0;
        return Quantity(__builtin_add_overflow(left.m_count, right.m_count, &sum) ? largest : sum);
    }
    friend constexpr Quantity operator-(Quantity left, Quantity right) {
        return Quantity(left.m_count - right.m_count);
    }
    friend constexpr Quantity operator*(Quantity amount, qint64 factor) {
        qint64 product = 0;
        return Quantity(__builtin_mul_overflow(amount.m_count, factor, &product) ? largest : product);
    }
    friend constexpr Quantity operator/(Quantity amount, qint64 divisor) { return Quantity(amount.m_count / divisor); }
    friend constexpr double operator/(Quantity part, Quantity whole) {
        return static_cast<double>(part.m_count) / static_cast<double>(whole.m_count);
    }

private:
    // Far above any real amount, and far enough below the type's limit to be rounded up.
    static constexpr qint64 largest = std::numeric_limits<qint64>::max() / 2;
    qint64 m_count = 0;
};

using Bytes = Quantity<struct ByteUnit>;
using Duration = Quantity<struct MillisecondUnit>;
using Cores = Quantity<struct MicrocoreUnit>;
using Percent = Quantity<struct PercentUnit>;

inline constexpr Bytes kibibyte{qint64{1} << 10};
inline constexpr Bytes mebibyte{qint64{1} << 20};
inline constexpr Bytes gibibyte{qint64{1} << 30};
inline constexpr Bytes tebibyte{qint64{1} << 40};
inline constexpr Bytes pebibyte{qint64{1} << 50};

inline constexpr Duration millisecond{1};
inline constexpr Duration second = millisecond * 1000;
inline constexpr Duration minute = second * 60;
inline constexpr Duration hour = minute * 60;
inline constexpr Duration day = hour * 24;

inline constexpr Cores core{1'000'000};

/// A calculated number of base units as an amount, rounded up and kept within what can be added and scaled safely.
template <class Amount>
Amount amountOf(double count) {
    constexpr double most = 1e17;
    // A calculation's own dust must not round up.
    constexpr double dust = 1e-13;
    return Amount(count > 0 ? static_cast<qint64>(std::ceil(std::min(count, most) * (1 - dust))) : 0);
}

inline Duration secondsOf(double count) {
    return amountOf<Duration>(count * static_cast<double>(second.count()));
}

/// `amount` plus `extra` of it, rounded up to a base unit.
template <class Unit>
constexpr Quantity<Unit> increasedBy(Quantity<Unit> amount, Percent extra) {
    const qint64 factor = 100 + extra.count();
    return amount / 100 * factor + Quantity<Unit>(divideRoundingUp<qint64>(amount.count() % 100 * factor, 100));
}

} // namespace jobfit
