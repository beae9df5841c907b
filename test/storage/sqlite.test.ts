import { storageContract } from './contract.js';
import { sharedContract } from './multiplayer-contract.js';
import { playerContract } from './player-contract.js';
import { builtPrograms, scratchFolder } from './programs.js';
import { witnessContract } from './witness-contract.js';

storageContract(scratchFolder, builtPrograms());
sharedContract(scratchFolder);
playerContract(scratchFolder);
witnessContract(scratchFolder);
