import PlatterCore

/// The translucent fill of a panel, such as a menu's. There are two kinds. *Frost* blurs the
/// background and changes its tone. *Glass* does the same, and also has a `lens` and a `highlight`
/// along its edge.
package struct Material: Sendable, Hashable {
  /// A change of brightness and saturation. With Y the luma of a colour, from 0 to 255, each
  /// channel becomes `luma(Y) + saturation * (channel - Y)`.
  package struct Tone: Sendable, Hashable {
    package var luma: Curve
    package var saturation: Double

    package init(_ luma: Curve, saturation: Double) {
      self.luma = luma
      self.saturation = saturation
    }

    fileprivate func mixed(with other: Tone, _ progress: Double) -> Tone {
      Tone(
        luma.mixed(with: other.luma, progress),
        saturation: saturation.mixed(with: other.saturation, progress))
    }
  }

  /// The thick edge of glass. It bends light, so a spot near the edge shows a part of the
  /// background that lies nearer the middle of the glass. Lengths are points.
  package struct Lens: Sendable, Hashable {
    /// How far in from the edge the picture is bent.
    package var depth: Double
    /// The very edge shows the part of the background that lies this far in from the edge.
    package var reach: Double
    /// The shape of the falloff: the bending is proportional to the nearness to the edge, raised to
    /// this power.
    package var exponent: Double
    /// The standard deviation of the blur at the very edge.
    package var sigma: Double

    /// A lens that bends nothing. In a mix, it stands in for a missing lens.
    fileprivate static let flat = Lens(depth: 0, reach: 0, exponent: 0, sigma: 0)

    package init(depth: Double, reach: Double, exponent: Double, sigma: Double) {
      self.depth = depth
      self.reach = reach
      self.exponent = exponent
      self.sigma = sigma
    }

    fileprivate func mixed(with other: Lens, _ progress: Double) -> Lens {
      Lens(
        depth: depth.mixed(with: other.depth, progress),
        reach: reach.mixed(with: other.reach, progress),
        exponent: exponent.mixed(with: other.exponent, progress),
        sigma: sigma.mixed(with: other.sigma, progress))
    }
  }

  /// The light that the edge of glass catches.
  package struct Highlight: Sendable, Hashable {
    /// In points, from the edge to where the light has faded out.
    package static let width = 1.0

    /// Turns the material's colour into the highlight's.
    package var tone: Tone
    /// At 0 the light is even all round. At 1 there is no light at the top right and the bottom
    /// left.
    package var unevenness: Double

    package init(_ tone: Tone, unevenness: Double) {
      self.tone = tone
      self.unevenness = unevenness
    }
  }

  /// In points, the standard deviation of the wide blur that gathers the colour for `bleed`.
  package static let bleedSigma = 90.0

  /// In points, the standard deviation of the blur.
  package var sigma: Double
  package var tone: Tone
  package var lens: Lens?
  package var highlight: Highlight?
  /// How much of the material's colour comes from a much wider blur of the background, from 0 to 1.
  package var bleed: Double
  /// The background colour to assume where nothing is drawn behind the material. It keeps the
  /// material opaque.
  package var base = RGBA.white

  package init(
    sigma: Double, tone: Tone, lens: Lens? = nil, highlight: Highlight? = nil, bleed: Double = 0
  ) {
    self.sigma = sigma
    self.tone = tone
    self.lens = lens
    self.highlight = highlight
    self.bleed = bleed
  }

  /// Interpolates toward `other`, which should be of the same kind, frost or glass. A negative
  /// `progress` extrapolates away from `other`.
  package func mixed(with other: Material, _ progress: Double) -> Material {
    var result = self
    result.sigma = sigma.mixed(with: other.sigma, progress)
    result.tone = tone.mixed(with: other.tone, progress)
    result.lens = lens?.mixed(with: other.lens ?? .flat, progress)
    result.bleed = bleed.mixed(with: other.bleed, progress).clamped(0, 1)

    if let highlight {
      // The highlight's tone is not extrapolated, because the highlight would soon turn dark.
      let otherTone = other.highlight?.tone ?? highlight.tone
      result.highlight?.tone = highlight.tone.mixed(with: otherTone, progress.clamped(0, 1))

      let unevenness = highlight.unevenness.mixed(with: other.highlight?.unevenness ?? 0, progress)
      result.highlight?.unevenness = unevenness.clamped(0, 1)
    }
    return result
  }
}

/// How text or a shape takes on the colour of the material beneath it. Each channel becomes
/// `color + amount * (material - neutral)`.
package struct Vibrancy: Sendable, Hashable {
  package var amount: Double
  /// The grey, from 0 to 255, over which the colour is unchanged.
  package var neutral: Double
  /// At 0 the colour follows only the material's brightness, and at 1 its hue as well.
  package var saturation: Double

  package init(_ amount: Double, neutral: Double, saturation: Double = 1) {
    self.amount = amount
    self.neutral = neutral
    self.saturation = saturation
  }

  /// The colour that `color` becomes when it lies on a material of the colour `material`.
  package func callAsFunction(_ color: RGBA, over material: RGBA) -> RGBA {
    func channel(_ channel: KeyPath<RGBA, Double>) -> Double {
      let beneath = material.luma.mixed(with: material[keyPath: channel], saturation)
      let shift = amount * (beneath - neutral / 255)
      return (color[keyPath: channel] + shift).clamped(0, 1)
    }
    return RGBA(
      red: channel(\.red), green: channel(\.green), blue: channel(\.blue), alpha: color.alpha)
  }
}
