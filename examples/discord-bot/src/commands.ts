import { KINDS } from '@chasekit/core';
import {
  type APIApplicationCommandBasicOption,
  type RESTPutAPIApplicationCommandsJSONBody,
  ApplicationCommandOptionType as Type,
} from 'discord-api-types/v10';
import { RULESETS } from './rulesets';

const kind = (name: string, description: string): APIApplicationCommandBasicOption => ({
  type: Type.String,
  name,
  description,
  choices: KINDS.map((value) => ({ name: value, value })),
});

const count = (name: string, description: string, most: number): APIApplicationCommandBasicOption => ({
  type: Type.Integer,
  name,
  description,
  min_value: 1,
  max_value: most,
});

const START: APIApplicationCommandBasicOption[] = [
  {
    type: Type.String,
    name: 'ruleset',
    description: 'The game',
    required: true,
    choices: RULESETS.map(({ id, name }) => ({ name, value: id })),
  },
  count('preset', 'Which of the ruleset’s examples to play, in place of a line-up', 9),
  {
    type: Type.String,
    name: 'players',
    description: 'Names with commas, the driver first. Add :pistol, :rifle or :heavy to arm one.',
    max_length: 300,
  },
  kind('quarry', 'What the players flee in'),
  kind('pursuer', 'What chases them'),
  count('pursuers', 'How many chase them', 8),
];

export const COMMANDS: RESTPutAPIApplicationCommandsJSONBody = [
  {
    name: 'chase',
    description: 'Run a vehicle chase',
    options: [
      {
        type: Type.Subcommand,
        name: 'start',
        description: 'Start a chase in this channel, as its referee',
        options: START,
      },
      { type: Type.Subcommand, name: 'show', description: 'Show the chase and its buttons again' },
      { type: Type.Subcommand, name: 'undo', description: 'Referee: take back the last choice' },
      { type: Type.Subcommand, name: 'end', description: 'Referee or channel manager: end the chase' },
    ],
  },
];
