#include "report/latex.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <map>

#include "oim/graph/names.hpp"

namespace oim::bench {
namespace {

const std::map<char32_t, std::string_view>& text_forms() {
  static const std::map<char32_t, std::string_view> forms{{'\\', "\\textbackslash{}"},
                                                          {'~', "\\textasciitilde{}"},
                                                          {'^', "\\textasciicircum{}"},
                                                          {'<', "\\textless{}"},
                                                          {'>', "\\textgreater{}"},
                                                          {'|', "\\textbar{}"},
                                                          {'`', "\\textasciigrave{}"},
                                                          {'"', "\\texttt{\"}"},
                                                          {'[', "{[}"},
                                                          {'*', "{*}"},
                                                          {'{', "\\{"},
                                                          {'}', "\\}"},
                                                          {'$', "\\$"},
                                                          {'&', "\\&"},
                                                          {'#', "\\#"},
                                                          {'%', "\\%"},
                                                          {'_', "\\_"}};
  return forms;
}

const std::map<char32_t, std::string_view>& math_forms() {
  static const std::map<char32_t, std::string_view> forms{
      {U'α', "\\alpha"},      {U'β', "\\beta"},       {U'γ', "\\gamma"}, {U'δ', "\\delta"},
      {U'ε', "\\varepsilon"}, {U'ϵ', "\\epsilon"},    {U'ζ', "\\zeta"},  {U'η', "\\eta"},
      {U'θ', "\\theta"},      {U'ι', "\\iota"},       {U'κ', "\\kappa"}, {U'λ', "\\lambda"},
      {U'μ', "\\mu"},         {U'ν', "\\nu"},         {U'ξ', "\\xi"},    {U'π', "\\pi"},
      {U'ρ', "\\rho"},        {U'σ', "\\sigma"},      {U'τ', "\\tau"},   {U'υ', "\\upsilon"},
      {U'φ', "\\varphi"},     {U'ϕ', "\\phi"},        {U'χ', "\\chi"},   {U'ψ', "\\psi"},
      {U'ω', "\\omega"},      {U'Γ', "\\Gamma"},      {U'Δ', "\\Delta"}, {U'Θ', "\\Theta"},
      {U'Λ', "\\Lambda"},     {U'Ξ', "\\Xi"},         {U'Π', "\\Pi"},    {U'Σ', "\\Sigma"},
      {U'Φ', "\\Phi"},        {U'Ψ', "\\Psi"},        {U'Ω', "\\Omega"}, {U'≤', "\\leq"},
      {U'≥', "\\geq"},        {U'≈', "\\approx"},     {U'≠', "\\neq"},   {U'∞', "\\infty"},
      {U'√', "\\surd"},       {U'→', "\\rightarrow"}, {U'−', "-"},       {U'∈', "\\in"},
      {U'ℓ', "\\ell"},        {U'⁻', "{}^-"},         {U'⁺', "{}^+"}};
  return forms;
}

// LaTeX's default font encoding has the Latin letters, but for these.
bool is_set_as_it_is(char32_t letter) {
  constexpr std::u32string_view kLacking = U"ÐðÞþĄąĘęĮįŲųĐđĦħĸĿŀŉŊŋŦŧ";
  constexpr std::u32string_view kSigns = U"±°·µ§£€©–—‘’“”…†";
  return letter < 0x7F || kSigns.contains(letter) ||
         (letter >= U'À' && letter <= U'ž' && !kLacking.contains(letter));
}

std::string latex_of(char32_t letter, std::string_view bytes) {
  constexpr std::u32string_view kRaised = U"⁰¹²³⁴⁵⁶⁷⁸⁹";
  constexpr std::u32string_view kLowered = U"₀₁₂₃₄₅₆₇₈₉";
  if (letter < ' ' || letter == 0x7F) return " ";
  if (text_forms().contains(letter)) return std::string(text_forms().at(letter));
  if (math_forms().contains(letter)) return fmt::format("${}$", math_forms().at(letter));
  if (kRaised.contains(letter)) return fmt::format("${{}}^{}$", kRaised.find(letter));
  if (kLowered.contains(letter)) return fmt::format("${{}}_{}$", kLowered.find(letter));
  if (is_set_as_it_is(letter)) return std::string(bytes);
  return fmt::format("{{\\ifdefined\\Umathchar {}\\else[U+{:04X}]\\fi}}", bytes,
                     static_cast<std::uint32_t>(letter));
}

}  // namespace

std::string escape_latex(std::string_view text) {
  const std::string composed = normal_name(text);
  std::string result;
  for (std::string_view rest = composed; !rest.empty();) {
    utf8proc_int32_t letter = 0;
    const auto length =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(rest.data()), std::ssize(rest), &letter);
    result += length > 0 ? latex_of(letter, rest.substr(0, length)) : "?";
    rest.remove_prefix(length > 0 ? length : 1);
  }
  return result;
}

}  // namespace oim::bench
