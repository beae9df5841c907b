import { storageContract } from './contract.js';
import { playerContract } from './player-contract.js';
import { builtPrograms, scratchFolder } from './programs.js';
import { sharedContract } from './shared-contract.js';

storageContract(scratchFolder, builtPrograms());
sharedContract(scratchFolder);
playerContract(scratchFolder);
