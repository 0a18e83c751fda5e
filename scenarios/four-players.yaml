# No ruleset-specific field: runs under every ruleset.
name: Four players
road: normal
goal: { round: 8, name: The bridge }
vehicles:
  - id: van
    side: quarry
    kind: van
    crew:
      - { name: Inés, skill: expert, player: true }
      - { name: Kofi, player: true, weapon: rifle }
      - { name: Noor, player: true, weapon: pistol }
      - { name: Mei, player: true }
  - { id: first, side: pursuer, kind: family-car, gap: close, crew: [{}, { weapon: pistol }] }
  - { id: second, side: pursuer, kind: family-car, gap: medium, crew: [{}, { weapon: pistol }] }
