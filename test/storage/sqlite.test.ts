import { storageContract } from './contract.js';
import { builtPrograms, scratchFolder } from './programs.js';

storageContract(scratchFolder, builtPrograms());
